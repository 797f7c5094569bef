// What follows from testing a copy, in each kind of toolchain.
import { execFileSync } from 'node:child_process';
import { existsSync, mkdtempSync, symlinkSync, utimesSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { removeTree, walk } from '@kata/store';
import { expect, onTestFinished, test, vi } from 'vitest';
import { Pair, tests } from '../testing/pair.ts';

const pair = new Pair();
const { kit } = pair;
const hasEveryLanguage = Boolean(process.env.KATA_EVERY_LANGUAGE);
const colorOf = async (verdict: Promise<Record<string, unknown>>) => (await verdict).color;
const cameBack = (file: string, text: string) =>
  vi.waitFor(() => expect(pair.read(file)).toContain(text), { timeout: 60_000 });

const goldenMaster = `from pathlib import Path
from life import show

def test_master():
    master = Path("master.txt")
    if not master.exists():
        master.write_text(show())
    assert show() == master.read_text()
`;

test.runIf(hasEveryLanguage)(
  'in Python, a golden master comes back, outlives a revert, and catches a change',
  async () => {
    await pair.run('kata:new tcr --language python --set revert=everything');
    await pair.watch();
    const show = (text: string) => ({ 'life.py': `def show():\n    return "${text}"\n` });
    expect(await colorOf(pair.save({ ...show('glider'), 'test_life.py': goldenMaster }))).toBe(
      'green',
    );
    await cameBack('master.txt', 'glider');
    expect(await colorOf(pair.save(show('blinker')))).toBe('red');
    expect(await pair.hears('revert')).toMatchObject({ files: ['life.py'] });
    expect([await colorOf(pair.hears('verdict')), pair.read('master.txt')]).toEqual([
      'green',
      'glider',
    ]);
  },
);

test.runIf(hasEveryLanguage)(
  'in Python, the copy comes before an editable install, and hidden data is read',
  async () => {
    await pair.run('kata:new --language python');
    pair.write({
      'src/grid.py': '',
      'env/__init__.py': '',
      '.patterns/block.txt': 'OO',
      'test_life.py': `import os, env, grid\n\ndef test_it():\n    assert open(".patterns/block.txt").read() == "OO"\n    assert grid.__file__.startswith(os.getcwd())\n`,
    });
    expect(await kit.run(['test'], { env: { PYTHONPATH: pair.path('src') } })).toMatchObject({
      code: 0,
    });
  },
);

test('in TypeScript, snapshots come back, and what tests do to the source is put back', async () => {
  // Under CI, vitest records no snapshot.
  vi.stubEnv('CI', undefined);
  onTestFinished(() => void vi.unstubAllEnvs());
  await pair.run('kata:new tcr');
  await pair.watch();
  const suite = tests(
    "import { rmSync, writeFileSync } from 'node:fs';",
    "import { shown } from './life';",
    "test('file', () => expect(shown).toMatchSnapshot());",
    "test('inline', () => expect(shown).toMatchInlineSnapshot());",
    "test('spoils', () => { writeFileSync('src/life.ts', 'spoiled'); rmSync('glider.txt'); });",
  );
  const life = (text: string) => ({ 'src/life.ts': `export const shown = '${text}';` });
  expect(
    await colorOf(pair.save({ ...life('glider'), 'glider.txt': '', 'src/life.test.ts': suite })),
  ).toBe('green');
  await cameBack('src/__snapshots__/life.test.ts.snap', 'glider');
  await cameBack('src/life.test.ts', '`"glider"`');

  expect(await pair.save(life('blinker'))).toMatchObject({ color: 'red', passed: 1, failed: 2 });
  expect(await pair.hears('revert')).toMatchObject({ files: ['src/life.ts'] });
  expect(await colorOf(pair.hears('verdict'))).toBe('green');
});

test('a failing test file that is a link is red, and one that leads out is broken', async () => {
  await pair.run('kata:new');
  pair.write({
    'src/life.test.ts': tests("test('a', () => {});"),
    'spare.txt': tests("test('b', () => expect(1).toBe(2));"),
  });
  symlinkSync('../spare.txt', pair.path('src/linked.test.ts'));
  expect(await pair.watch()).toMatchObject({ color: 'red', passed: 1, failed: 1 });
  symlinkSync(kit.path('README.md'), pair.path('src/out.test.ts'));
  expect(JSON.stringify(await pair.hears('verdict'))).toMatch(
    /"broken".*src\/out\.test\.ts is a link/,
  );
});

test.runIf(hasEveryLanguage)(
  'under --run make, a program beside the sources is built anew for each save',
  async () => {
    const from = mkdtempSync(join(tmpdir(), 'make-'));
    onTestFinished(() => removeTree(from));
    const answer = (value: number) => ({ 'life.c': `int answer(void) { return ${value}; }\n` });
    await pair.run('kata:new');
    pair.write({
      ...answer(42),
      'life_test.c': 'int answer(void);\nint main(void) { return answer() % 42; }\n',
      Makefile: 'test: life_test\n\t./life_test\nlife_test: life.c life_test.c\n\tcc -o $@ $^\n',
    });
    // The folder comes with a program that was built by hand.
    execFileSync('sh', ['-c', `make && cp life.c life_test* Makefile "${from}"`], {
      cwd: pair.path(),
    });
    await pair.run(`kata:new tcr --run make --from ${from}`);
    expect(await colorOf(pair.watch())).toBe('green');

    for (const value of [84, 126]) expect(await colorOf(pair.save(answer(value)))).toBe('green');
    expect(await colorOf(pair.save(answer(1)))).toBe('red');
    expect(await pair.hears('revert')).toMatchObject({ files: ['life.c'] });
    expect(await colorOf(pair.hears('verdict'))).toBe('green');
  },
);

test.runIf(hasEveryLanguage)(
  'in Rust, a save is built although the last build lies in the future',
  async () => {
    await pair.run('kata:new --language rust');
    const answer = (value: number) => ({ 'src/lib.rs': `pub fn answer() -> i32 { ${value} }\n` });
    pair.write({
      ...answer(42),
      'tests/life.rs': '#[test]\nfn it() { assert_eq!(life::answer(), 42); }\n',
    });
    expect(await colorOf(pair.watch())).toBe('green');
    const [copy, later] = [kit.path('.kata/copy-tests-1'), new Date(Date.now() + 3_600_000)];
    for (const [path] of walk(copy)) utimesSync(join(copy, path), later, later);
    expect(await colorOf(pair.save(answer(41)))).toBe('red');
    expect(await colorOf(pair.save(answer(42)))).toBe('green');
  },
);

test('a test beside the watcher has a copy of its own, and the close leaves no code in any', async () => {
  await pair.run('kata:new');
  pair.write({ 'src/life.test.ts': tests("test('a', () => 'secret');") });
  await pair.watch();
  await pair.run('test');
  expect(existsSync(kit.path('.kata/copy-tests-2/src/life.test.ts'))).toBe(true);

  expect(await kit.run(['kata:close'])).toMatchObject({
    code: 2,
    stderr: expect.stringContaining('--yes'),
  });
  expect(pair.read('src/life.test.ts')).toContain('secret');
  await pair.run('kata:close --yes');
  await pair.hears('closed');
  expect(Object.values(pair.files(kit.path('.kata'))).join()).not.toContain('secret');
});
