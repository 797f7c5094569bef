title: Java
needs:
  java:
    try: [['{JAVA_HOME}/bin/java'], [java]]
    # Only a JDK has the compiler, and only 17 or later has this option's value.
    with: [-m, jdk.compiler/com.sun.tools.javac.Main, --release, '17', -version]
    otherwise: Install a JDK, version 17 or later, such as Temurin from adoptium.net. Then open a new terminal, or set JAVA_HOME.
  junit:
    try: [['{node}', '{language}/find-junit.js']]
    gives: output
    otherwise: JUnit 5 was not found. While you have a network, download the jar junit-platform-console-standalone from Maven Central, and put it in katas/languages/java.
files:
  source: ['*.java']
  tests: ['*Test.java', '*Tests.java', Test*.java, '*Should.java']
  helpers: [/src/test/]
  adapter: src/test/java/Adapter.java
  config: [pom.xml, '*.gradle', '*.gradle.kts', gradle/, gradlew*, mvnw*]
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
    - '{junit}'
    - '{language}/host/RunTests.java'
    - '{report}'
  warm: true
  report: tap
  seconds: 10
  running: '^@kata running ?(?<name>.*)'
errors: '^@kata error (?<file>.*?):(?<line>\d+): (?<message>.*)'
unwritten: '^(cannot find symbol|package (?!static |org\.(junit|assertj|hamcrest|mockito|testng|approvaltests|apache)\b|net\.jqwik|com\.google\.)\S+ does not exist|constructor .* cannot be applied|no suitable constructor|invalid method reference.*cannot find symbol|static import only from)'
adapter:
  command:
    - '{java}'
    - -XX:+UseSerialGC
    - -Xmx512m
    - -Dfile.encoding=UTF-8
    - -cp
    - '{junit}'
    - '{language}/host/CallAdapter.java'
  warm: true
  twist: In Java, a value with named fields arrives as a `Map<String, Integer>` or a `Map<String, List<Integer>>`, and `undefined` is `null`.
program: java {file}
grammar: java
