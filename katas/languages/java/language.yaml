title: Java
needs:
  java:
    try: [['{JAVA_HOME}/bin/java'], [java]]
    # Only a JDK has the compiler, and only 17 or later has this option's value.
    with: [-m, jdk.compiler/com.sun.tools.javac.Main, --release, '17', -version]
    otherwise: Install a JDK, version 17 or later, such as Temurin from adoptium.net. Then open a new terminal, or set JAVA_HOME.
files:
  source: ['*.java']
  tests: ['*Test.java', '*Tests.java', Test*.java, '*Should.java', /src/test/java/**/*.java]
  # Not in an abstract class or an interface, whose tests are those of the classes that extend it.
  declaration: '(?<![^])(?![^]*^(public )?(abstract class|interface) )[^]*(@[\w.]*Test(Factory|Template)?\b|extends [\w.]*TestCase\b)'
  helpers: [/src/test/]
  adapter: src/test/java/**/Adapter.java
  config: [pom.xml, '*.gradle', '*.gradle.kts', gradle.properties, gradle/, gradlew*, mvnw*, .mvn/]
  output: [/target/, /build/, /out/, /bin/, /.gradle/, '*.class']
test:
  command:
    - '{java}'
    - -XX:TieredStopAtLevel=1
    - -XX:+UseSerialGC
    - -Xmx512m
    - -ea
    - -Dfile.encoding=UTF-8
    - -cp
    - '{language}/host'
    - -Dkata.language={language}
    - -Dkata.scratch={build}.host
    - '{language}/host/Start.java'
    - RunTests
    - '{report}'
  warm: true
  report: tap
  seconds: 10
  running: '^@kata running ?(?<name>.*)'
errors: '^@kata error (?<file>.*?):(?<line>\d+): (?<message>.*)'
unwritten: '^(cannot find symbol|package \S+ does not exist|constructor .* cannot be applied|no suitable constructor|invalid method reference.*cannot find symbol|static import only from)'
unwrittenImport: Either it is not written yet
adapter:
  command:
    - '{java}'
    - -XX:+UseSerialGC
    - -Xmx512m
    - -Dfile.encoding=UTF-8
    - -cp
    - '{language}/host'
    - -Dkata.language={language}
    - -Dkata.scratch={build}.host
    - '{language}/host/Start.java'
    - CallAdapter
  warm: true
  twist: In Java, a value with named fields arrives as a `Map<String, Integer>` or a `Map<String, List<Integer>>`, and `undefined` is `null`.
program: java {file}
coverage: Run `mvn org.jacoco:jacoco-maven-plugin:prepare-agent test org.jacoco:jacoco-maven-plugin:report`, and open target/site/jacoco/index.html. The first time takes a network.
grammar: java
