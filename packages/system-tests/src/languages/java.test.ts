// What only the kit does with Java, so that mvn test has nothing to say of it.
import { mkdirSync, mkdtempSync, rmSync, symlinkSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { dirname, join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { Store } from '@kata/store';
import { languageToolchain, readLanguage } from '@kata/toolchain-command';
import { describe, expect, onTestFinished, test } from 'vitest';
import { debianRepository, hasDebiansMaven, installed, pom } from '../testing/maven.ts';

const java = readLanguage(
  fileURLToPath(new URL('../../../../katas/languages/java', import.meta.url)),
);
const jupiter = 'org.junit.jupiter:junit-jupiter';
const lifeTest = 'src/test/java/LifeTest.java';
const tests = (body, name = 'LifeTest') =>
  `import static org.junit.jupiter.api.Assertions.*; import org.junit.jupiter.api.*;\nclass ${name} { ${body} }`;
const passing = { [lifeTest]: tests('@Test void passes() {}') };

/** One warm host, on a laptop whose Maven and Gradle have downloaded nothing. */
function open() {
  const folder = mkdtempSync(join(tmpdir(), 'java-'));
  const env = { JAVA_TOOL_OPTIONS: `-Duser.home=${folder}`, GRADLE_USER_HOME: folder };
  const toolchain = languageToolchain({ ...java, env }, { folder, store: new Store(folder) });
  onTestFinished(async () => {
    await toolchain.close();
    rmSync(folder, { recursive: true });
  });
  const { signal } = new AbortController();
  const begin = (files, filter) =>
    toolchain.begin({ files: new Map(Object.entries(files)), signal, filter });
  return {
    begin,
    run: (files, filter) => begin(files, filter).runTests(),
    /** Where Maven would keep a jar. */
    place: (group, name, version) => {
      const jar = `.m2/repository/${group.replaceAll('.', '/')}/${name}/${version}/${name}-${version}.jar`;
      mkdirSync(dirname(join(folder, jar)), { recursive: true });
      return join(folder, jar);
    },
  };
}

describe.runIf(hasDebiansMaven)('Java', () => {
  test('a part of the JUnit that is declared loses to the whole of another', async () => {
    const { run, place } = open();
    for (const name of ['junit-jupiter', 'junit-jupiter-api', 'junit-jupiter-engine'])
      writeFileSync(place('org.junit.jupiter', name, '5.99.0'), 'not to be opened');
    writeFileSync(place('org.junit.platform', 'junit-platform-launcher', '1.99.0'), 'nor this');

    const whole = installed(jupiter);
    expect(await run({ 'pom.xml': pom([`${jupiter}:5.99.0`]), ...passing })).toMatchObject({
      color: 'green',
      warnings: [expect.stringContaining(`junit-jupiter 5.99.0. The tests use ${whole}`)],
      frameworks: `JUnit ${installed('junit:junit')}, JUnit ${whole}`,
    });
  });

  test('the next save finds a library that has just been installed', async () => {
    const { run, place } = open();
    const files = { 'pom.xml': pom([jupiter, 'org.example:cells:1.0']), ...passing };
    expect((await run(files)).breakage.message).toContain('org.example:cells:1.0');

    const anyJar = join(debianRepository, 'org/hamcrest/hamcrest/debian/hamcrest-debian.jar');
    symlinkSync(anyJar, place('org.example', 'cells', '0.9'));
    expect(await run(files)).toMatchObject({ color: 'green', warnings: [expect.any(String)] });
    symlinkSync(anyJar, place('org.example', 'cells', '1.0'));
    expect(await run(files)).toMatchObject({ color: 'green', warnings: [] });
  });

  test('where Gradle cannot answer, its script and its catalog name the libraries', async () => {
    const { run } = open();
    const project = (more) => ({
      'gradle/libs.versions.toml': `[versions]\nassertj = "3.0.0"\n[libraries]\nassertj-core = { module = "org.assertj:assertj-core", version.ref = "assertj" }\n`,
      'build.gradle': `plugins { id 'java' }
repositories { mavenCentral() }
dependencies {
  testImplementation platform('org.junit:junit-bom:5.10.0')
  testImplementation 'org.junit.jupiter:junit-jupiter'
  testImplementation libs.assertj.core
  // testImplementation 'org.example:unused:1.0'
  ${more}
}`,
      [lifeTest]: tests(
        '@Test void one() { org.assertj.core.api.Assertions.assertThat(1).isOne(); }',
      ),
    });
    expect(await run(project(''))).toMatchObject({
      color: 'green',
      warnings: expect.arrayContaining([expect.stringContaining('assertj-core 3.0.0')]),
    });
    const vavr = "implementation group: 'io.vavr', name: 'vavr', version: '0.10.4'";
    expect((await run(project(vavr))).breakage).toMatchObject({
      file: 'build.gradle',
      message: expect.stringMatching(/io\.vavr:vavr:0\.10\.4 .*`gradle test`/),
    });
  });

  test('where Maven cannot run, a setting that the tests may need gets no verdict', async () => {
    const surefire = '<argLine>-Dbirth=3</argLine>';
    const { breakage } = await open().run({ 'pom.xml': pom([jupiter], { surefire }), ...passing });
    expect(breakage.message).toMatch(/<argLine>.*run `mvn test` once/);
  });

  test('a test in Kotlin is not passed over', async () => {
    const file = 'src/test/kotlin/CrowdTest.kt';
    const { breakage } = await open().run({ ...passing, [file]: 'class CrowdTest' });
    expect(breakage.file).toBe(file);
  });

  test('a run leaves nothing for the next', async () => {
    const { run } = open();
    const meddling = (more) => ({
      [lifeTest]: tests(`static int runs; @Test void first() throws Exception {
  assertEquals(1, ++runs);
  assertNull(System.setProperty("ran", "yes"));
  assertNotEquals("tr", java.util.Locale.getDefault().getLanguage());
  java.util.Locale.setDefault(java.util.Locale.forLanguageTag("tr"));
  assertTrue(Thread.getAllStackTraces().keySet().stream().noneMatch(thread -> thread.getName().equals("ticks")));
  System.out.close();
  ${more}
}`),
    });
    for (const more of [
      '',
      'new java.util.Timer("ticks").schedule(new java.util.TimerTask() { public void run() {} }, 0, 50);',
      '',
    ])
      expect(await run(meddling(more))).toMatchObject({ color: 'green' });
  });

  test("a setting of AssertJ's does not outlast its save", async () => {
    const { run } = open();
    const after = (first) => ({
      'pom.xml': pom([jupiter, 'org.assertj:assertj-core']),
      [lifeTest]: tests(`static class Cell { private int age = 1; }
@Test void one() {
  ${first}
  org.assertj.core.api.Assertions.assertThat(new Cell[] {new Cell()}).extracting("age").containsExactly(1);
}`),
    });
    const forbid = 'org.assertj.core.api.Assertions.setAllowExtractingPrivateFields(false);';
    expect((await run(after(forbid))).color).toBe('red');
    expect((await run(after(''))).color).toBe('green');
  });

  test('some tests are chosen by name or by file, in JUnit 4 and 5', async () => {
    const { run } = open();
    const files = {
      'src/test/java/TestWorlds.java': 'class TestWorlds { static int size = 3; }',
      [lifeTest]: tests(
        '@Test void lives() { assertEquals(3, TestWorlds.size); } @Test void dies() {}',
      ),
      'src/test/java/Crowd.java':
        'public class Crowd { @org.junit.Test public void lives() {} @org.junit.Test public void dies() {} }',
    };
    expect((await run(files, { name: 'lives' })).passing).toEqual([
      'Crowd > lives',
      'LifeTest > lives',
    ]);
    expect((await run(files, { files: [lifeTest] })).passing.toSorted()).toEqual([
      'LifeTest > dies',
      'LifeTest > lives',
    ]);
  });

  test("an adapter lies in the code's package, and uses the project's libraries", async () => {
    const files = {
      'pom.xml': pom([jupiter, 'org.hamcrest:hamcrest::compile']),
      'src/main/java/org/life/Rule.java':
        'package org.life; class Rule { static boolean isBorn(int n) { return org.hamcrest.Matchers.is(3).matches(n); } }',
      'src/test/java/org/life/Adapter.java':
        'package org.life; class Adapter { static boolean lives(boolean alive, int n) { return Rule.isBorn(n); } }',
      'src/test/java/Adapter.java': 'class Adapter {\n// static boolean lives() {}\n}',
      [lifeTest]: tests('@Test void red() { Unwritten.yet(); }'),
    };
    const { callAdapter } = open().begin(files);
    expect(await callAdapter('lives', [false, 3])).toEqual({ value: true });
    expect(await callAdapter('lives', [false, 2])).toEqual({ value: false });
  });
});
