import { readFileSync } from 'node:fs';

const json = (value: object): string => `${JSON.stringify(value, undefined, 2)}\n`;

const launch = {
  type: 'node',
  request: 'launch',
  cwd: '${workspaceFolder}',
  console: 'integratedTerminal',
  autoAttachChildProcesses: true,
  smartStep: true,
  skipFiles: ['<node_internals>/**', '**/node_modules/**'],
};

/** What makes the workbench a project of its own, to a package manager and to an editor. */
export const projectFiles = (): Record<string, string> => ({
  'package.json': json({ name: 'workbench', private: true, type: 'module', scripts: kitScripts() }),
  'pnpm-workspace.yaml': `# As in the kit: a command never waits for the network, and prints only its own lines.
verifyDepsBeforeRun: false
updateNotifier: false
reporter: silent
# Before 10.5, pnpm refuses this file without a list of packages.
packages: ['.']
`,
  '.vscode/extensions.json': json({
    recommendations: ['vitest.explorer', 'dbaeumer.vscode-eslint'],
  }),
  '.vscode/launch.json': json({
    version: '0.2.0',
    configurations: [
      {
        name: 'Debug the tests',
        program: '${workspaceFolder}/../../node_modules/vitest/vitest.mjs',
        args: ['run', '--no-file-parallelism', '--test-timeout=0'],
        ...launch,
      },
      {
        name: 'Debug the open file as a program',
        program: '${workspaceFolder}/../../bin/kata.js',
        args: ['run', '${file}'],
        ...launch,
      },
    ],
  }),
  // For JetBrains editors, which look for vitest only inside the project.
  '.run/Tests.run.xml': `<component name="ProjectRunConfigurationManager">
  <configuration name="Tests" type="JavaScriptTestRunnerVitest" default="false">
    <node-interpreter value="project" />
    <vitest-package value="$PROJECT_DIR$/../../node_modules/vitest" />
    <working-dir value="$PROJECT_DIR$" />
    <vitest-options value="--run --test-timeout=0" />
    <scope-kind value="ALL" />
    <method v="2" />
  </configuration>
</component>
`,
});

/** A package manager looks no further than the nearest package.json, so it has the kit's commands too. */
function kitScripts(): Record<string, string> {
  const text = readFileSync(new URL('../../../package.json', import.meta.url), 'utf8');
  const { scripts } = JSON.parse(text) as { scripts: Record<string, string> };
  return Object.fromEntries(
    Object.entries(scripts)
      .filter(([, line]) => line.startsWith('node bin/'))
      .map(([name, line]) => [name, line.replace('bin/', '../../bin/')]),
  );
}
