import type { Project } from '../differential.ts';
import { pom } from '../maven.ts';

const jupiter = 'org.junit.jupiter:junit-jupiter';
const junit4 = 'junit:junit';
const testng = 'org.testng:testng';
const [life, lifeTest] = ['src/main/java/Life.java', 'src/test/java/LifeTest.java'];

const inJupiter = (body: string, name = 'LifeTest'): string =>
  `import static org.junit.jupiter.api.Assertions.*;
import org.junit.jupiter.api.*;
class ${name} {\n${body}\n}\n`;

const inJUnit4 = (body: string, name = 'LifeTest'): string =>
  `import static org.junit.Assert.*;
import org.junit.*;
public class ${name} {\n${body}\n}\n`;

const inTestNg = (body: string, name = 'LifeTest'): string =>
  `import static org.testng.Assert.*;
import org.testng.annotations.Test;
public class ${name} {\n${body}\n}\n`;

const three = '@Test public void three() { assertTrue(Life.lives(3)); }';
const four = '@Test public void four() { assertTrue(Life.lives(4)); }';

/** Right code and a passing test, but for what is given. */
const withFiles = (files: Project['files']): Project['files'] => ({
  'pom.xml': pom([jupiter]),
  [life]: 'class Life { static boolean lives(int n) { return n == 3; } }\n',
  [lifeTest]: inJupiter(three),
  ...files,
});

const passes = (passed: number) => ({ passes: true, passed, failed: 0 });
const didNotRun = { passes: false };

export const projects: Readonly<Record<string, Project>> = {
  'nested, parameterized, dynamic and skipped tests': {
    color: 'red',
    files: withFiles({
      [lifeTest]: inJupiter(`${three}
@Test @Disabled void later() { fail(); }
@Test void elsewhere() { Assumptions.assumeTrue(false); }
@Nested class Crowd { ${four} }
@org.junit.jupiter.params.ParameterizedTest
@org.junit.jupiter.params.provider.CsvSource({"2, false", "3, true"})
void table(int count, boolean lives) { assertEquals(lives, Life.lives(count)); }
@TestFactory java.util.stream.Stream<DynamicTest> made() {
  return java.util.stream.Stream.of(0, 1).map(n -> DynamicTest.dynamicTest("#" + n, () -> assertFalse(Life.lives(n))));
}`),
    }),
  },
  'code and tests in packages, with files of one name': {
    color: 'red',
    says: 'src/test/java/org/life/rules/CellTest.java',
    files: withFiles({
      'src/main/java/org/life/Cell.java': 'package org.life;\npublic record Cell(int x) {}',
      'src/test/java/org/life/CellTest.java': `package org.life;\n${inJupiter('@Test void x() { assertEquals(1, new Cell(1).x()); }', 'CellTest')}`,
      'src/test/java/org/life/rules/CellTest.java': `package org.life.rules;\n${inJupiter('@Test void x() { assertEquals(2, new org.life.Cell(1).x()); }', 'CellTest')}`,
    }),
  },
  'resources of the code and of the tests': {
    color: 'green',
    files: withFiles({
      'pom.xml': pom([jupiter], { forks: true }),
      'src/main/resources/rule.txt': 'B3',
      'src/test/resources/worlds/Glider.java': 'not Java',
      'src/test/resources/junit-platform.properties':
        'junit.jupiter.testinstance.lifecycle.default = per_class',
      [lifeTest]: inJupiter(`@BeforeAll void needsOneInstance() {}
String read(String name) throws Exception {
  return java.nio.file.Files.readString(java.nio.file.Path.of(getClass().getResource(name).toURI()));
}
@Test void rule() throws Exception { assertEquals("B3", read("/rule.txt")); }
@Test void world() throws Exception { assertEquals("not Java", read("/worlds/Glider.java")); }`),
    }),
  },
  'a resource from the system class loader': {
    color: 'green',
    says: 'the system class loader in LifeTest.java',
    files: withFiles({
      'pom.xml': pom([jupiter], { forks: true }),
      'src/test/resources/g.txt': '.O.',
      [lifeTest]: inJupiter(
        '@Test void glider() { assertNotNull(ClassLoader.getSystemResourceAsStream("g.txt")); }',
      ),
    }),
  },
  'a private test with the name of one that runs': {
    color: 'broken',
    says: 'LifeTest.three never runs',
    files: withFiles({
      [lifeTest]: inJupiter(`${three}\n@Test private void three(TestInfo info) { fail(); }`),
    }),
    differs: { kit: didNotRun, usual: passes(1) },
  },
  'tests that an abstract class hands down': {
    color: 'green',
    files: withFiles({
      [lifeTest]: inJupiter(three, 'Rules').replace('class', 'abstract class'),
      'src/test/java/SmallTest.java': 'class SmallTest extends Rules {}',
      'src/test/java/LargeTest.java': 'class LargeTest extends Rules {}',
    }),
  },
  'tests of an abstract class that none extends': {
    color: 'broken',
    says: /Rules\.java The test Rules\.four never runs/,
    files: withFiles({
      'src/test/java/Rules.java': inJupiter(four, 'Rules').replace('class', 'abstract class'),
    }),
    differs: { kit: didNotRun, usual: passes(1) },
  },
  'a set-up that fails': {
    color: 'red',
    says: 'no world',
    files: withFiles({
      [lifeTest]: inJupiter(
        `@BeforeAll static void open() { throw new IllegalStateException("no world"); } ${three}`,
      ),
    }),
  },
  'a test that ends the process': {
    color: 'broken',
    says: 'quits',
    files: withFiles({
      'pom.xml': pom([jupiter], { forks: true }),
      [lifeTest]: inJupiter('@Test void quits() { System.exit(0); }'),
    }),
  },
  'a class whose name Maven passes over': {
    color: 'red',
    says: 'Crowd.java',
    files: withFiles({ 'src/test/java/Crowd.java': inJupiter(four, 'Crowd') }),
    differs: { kit: { passes: false, passed: 1, failed: 1 }, usual: passes(1) },
  },
  'a test that JUnit passes over': {
    color: 'broken',
    says: /LifeTest\.java .*Crowd\.four.*@Nested/,
    files: withFiles({ [lifeTest]: inJupiter(`${three} class Crowd { ${four} }`) }),
    differs: { kit: didNotRun, usual: passes(1) },
  },
  'only skipped tests': {
    color: 'broken',
    files: withFiles({ [lifeTest]: inJupiter(`@Disabled ${three}`) }),
    differs: { kit: didNotRun, usual: passes(0) },
  },
  'an import that nothing declares': {
    color: 'red',
    says: /org\.assertj\.core\.api does not exist.*not written yet.*pom\.xml does not declare/,
    files: withFiles({
      [lifeTest]: `import org.assertj.core.api.Assertions;\n${inJupiter(three)}`,
    }),
  },
  'code that uses a library of the tests': {
    color: 'red',
    says: life,
    files: withFiles({
      [life]:
        'class Life { static boolean lives(int n) { org.junit.jupiter.api.Assertions.assertTrue(n > 0); return n == 3; } }',
    }),
  },
  'JUnit 4, with Hamcrest': {
    color: 'red',
    says: /LifeTest\.java/,
    files: withFiles({
      'pom.xml': pom([junit4, 'org.hamcrest:hamcrest']),
      [lifeTest]: inJUnit4(`${four}
@Test public void matches() { org.hamcrest.MatcherAssert.assertThat(java.util.List.of(1), org.hamcrest.Matchers.hasSize(1)); }
@Test(expected = ArithmeticException.class) public void divides() { Life.lives(1 / 0); }
@Test @Ignore public void later() { fail(); }
@Test public void elsewhere() { Assume.assumeTrue(false); }`),
    }),
  },
  "JUnit 4's runners": {
    color: 'green',
    files: withFiles({
      'pom.xml': pom([junit4, 'org.hamcrest:hamcrest']),
      [lifeTest]: `import org.junit.*;
import org.junit.runner.RunWith;
import org.junit.runners.Parameterized;
@RunWith(org.junit.experimental.runners.Enclosed.class)
public class LifeTest {
  @RunWith(Parameterized.class) public static class Lonely {
    @Parameterized.Parameters public static Object[] counts() { return new Object[] {0, 1}; }
    @Parameterized.Parameter public int count;
    @Test public void dies() { Assert.assertFalse(Life.lives(count)); }
  }
}`,
    }),
  },
  'the style of JUnit 3': {
    color: 'red',
    files: withFiles({
      'pom.xml': pom([junit4, 'org.hamcrest:hamcrest']),
      [lifeTest]: `public class LifeTest extends junit.framework.TestCase {
  public void testThree() { assertTrue(Life.lives(3)); }
  public void testFour() { assertTrue(Life.lives(4)); }
}`,
    }),
  },
  'JUnit 4 beside 5, with the vintage engine': {
    color: 'red',
    files: withFiles({
      'pom.xml': pom([jupiter, junit4, 'org.junit.vintage:junit-vintage-engine']),
      'src/test/java/CrowdTest.java': inJUnit4(four, 'CrowdTest'),
    }),
  },
  'JUnit 4 beside 5, without the vintage engine': {
    color: 'red',
    says: 'CrowdTest.java',
    files: withFiles({
      'pom.xml': pom([jupiter, junit4]),
      'src/test/java/CrowdTest.java': inJUnit4(four, 'CrowdTest'),
    }),
    differs: { kit: { passes: false, passed: 1, failed: 1 }, usual: passes(1) },
  },
  'AssertJ and Mockito': {
    color: 'green',
    files: withFiles({
      'pom.xml': pom([jupiter, 'org.assertj:assertj-core', 'org.mockito:mockito-core']),
      'src/main/java/Screen.java': 'interface Screen { int width(); }',
      [lifeTest]: inJupiter(`@Test void mocks() {
  var screen = org.mockito.Mockito.mock(Screen.class);
  org.mockito.Mockito.when(screen.width()).thenReturn(3);
  org.assertj.core.api.Assertions.assertThat(Life.lives(screen.width())).isTrue();
}`),
    }),
  },
  'a library in another version, which needs others': {
    color: 'green',
    says: /asks for mockito-core 2\.0\.1\. The tests use \d/,
    files: withFiles({
      'pom.xml': pom([`${jupiter}:5.0.1`, 'org.mockito:mockito-core:2.0.1']),
      'src/main/java/Screen.java': 'interface Screen { int width(); }',
      [lifeTest]: inJupiter(
        '@Test void mocks() { assertEquals(0, org.mockito.Mockito.mock(Screen.class).width()); }',
      ),
    }),
    differs: { kit: passes(1), usual: didNotRun },
  },
  'a library that the laptop lacks': {
    color: 'broken',
    says: /io\.vavr:vavr:0\.10\.4 is not on this laptop.*`mvn test`/,
    files: withFiles({
      'pom.xml': pom([jupiter, 'io.vavr:vavr:0.10.4']),
      [lifeTest]: `import io.vavr.collection.List;\n${inJupiter(three)}`,
    }),
  },
  Lombok: {
    color: 'green',
    files: withFiles({
      'pom.xml': pom([jupiter, 'org.projectlombok:lombok::provided']),
      'src/main/java/Cell.java': '@lombok.Value class Cell { int x; }',
      [lifeTest]: inJupiter('@Test void x() { assertEquals(1, new Cell(1).getX()); }'),
    }),
  },
  'code that is too new for the release': {
    color: 'broken',
    says: 'records are not supported',
    files: withFiles({
      'pom.xml': pom([jupiter], {
        properties: '<maven.compiler.release>11</maven.compiler.release>',
      }),
      'src/main/java/Cell.java': 'record Cell(int x) {}',
    }),
  },
  'a pom that Maven refuses': {
    color: 'broken',
    says: /pom\.xml .*dependncies/,
    files: withFiles({ 'pom.xml': pom([jupiter]).replaceAll('dependencies', 'dependncies') }),
  },
  TestNG: {
    color: 'red',
    says: /LifeTest\.java[^]*`mvn test`, which is slower/,
    files: withFiles({ 'pom.xml': pom([testng]), [lifeTest]: inTestNg(`${three}\n${four}`) }),
  },
  'TestNG beside JUnit 5': {
    color: 'broken',
    says: /LifeTest\.java This file declares tests/,
    files: withFiles({
      'pom.xml': pom([jupiter, testng]),
      'src/test/java/CrowdTest.java': inTestNg(three, 'CrowdTest'),
    }),
    differs: { kit: didNotRun, usual: passes(1) },
  },
  'a property that the pom gives the tests': {
    color: 'green',
    says: 'slower, because of <systemPropertyVariables>',
    files: withFiles({
      'pom.xml': pom([jupiter], {
        surefire: '<systemPropertyVariables><birth>3</birth></systemPropertyVariables>',
      }),
      [lifeTest]: inJupiter(
        '@Test void born() { assertTrue(Life.lives(Integer.getInteger("birth"))); }',
      ),
    }),
  },
  'something unwritten, where only Maven can build': {
    color: 'red',
    says: /LifeTest\.java cannot find symbol.*dies/,
    files: withFiles({
      'pom.xml': pom([jupiter], { surefire: '<argLine>-Xss2m</argLine>' }),
      [lifeTest]: inJupiter('@Test void dies() { Life.dies(); }'),
    }),
  },
};
