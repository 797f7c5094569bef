<component name="ProjectRunConfigurationManager">
  <!-- JetBrains editors look for vitest only inside the project. -->
  <configuration name="Tests" type="JavaScriptTestRunnerVitest" default="false">
    <node-interpreter value="project" />
    <vitest-package value="$PROJECT_DIR$/../../node_modules/vitest" />
    <working-dir value="$PROJECT_DIR$" />
    <vitest-options value="--run --test-timeout=0" />
    <scope-kind value="ALL" />
    <method v="2" />
  </configuration>
</component>
