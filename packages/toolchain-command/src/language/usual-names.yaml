# How the files of a project under --run are usually named. Each word is like a line of a .gitignore.
tests: >
  test/ tests/ spec/ specs/ t/ features/ __tests__/
  test[-_.]* *[-_.]test[-_.]* *[-_.]test tests[-_.]* *[-_.]tests[-_.]* *[-_.]tests
  spec[-_.]* *[-_.]spec[-_.]* *[-_.]spec specs[-_.]* *[-_.]specs[-_.]* *[-_.]specs
  *Test *Tests *Test.* *Tests.* *Spec *Specs *Spec.* *Specs.*
  Test[A-Z]* *Should.* *.t *.bats *.feature
config: >
  *.csproj *.fsproj *.vbproj *.sln *.slnx *.props pom.xml *.gradle *.gradle.kts
  gradle.properties gradle/ gradlew* mvnw* Makefile makefile CMakeLists.txt *.cmake meson.build
  *.toml go.mod package.json composer.json phpunit.xml* Gemfile Rakefile mix.exs *.cabal stack.yaml
  build.sbt project.clj deps.edn Package.swift pubspec.yaml
# For a starter that has no .gitignore.
output: >
  target/ build/ _build/ obj/ **/bin/Debug/ **/bin/Release/ dist-newstyle/ TestResults/
  __pycache__/ node_modules/ *.o *.class *.pyc a.out .gradle/ .cache/ .pytest_cache/ .build/
  .stack-work/ .dart_tool/ .phpunit*cache
libraries: node_modules /vendor/ /deps/
# What a test may record again, such as a snapshot. Any other file may be source code.
records: >
  *.txt *.log *.out *.csv *.json *.xml *.yaml *.yml *.md *.snap *.ambr *.golden
  *.approved.* *.received.* *.verified.* __snapshots__/ snapshots/
