import fs, {
  mkdirSync,
  mkdtempSync,
  readFileSync,
  statSync,
  utimesSync,
  writeFileSync,
} from 'node:fs';
import { syncBuiltinESMExports } from 'node:module';
import { tmpdir } from 'node:os';
import { dirname, join } from 'node:path';
import { readFolder, removeTree, Store } from '@kata/store';
import fc from 'fast-check';
import { expect, onTestFinished, test, vi } from 'vitest';
import { Copy } from './copy.ts';

const asContents = (texts: Record<string, string>) =>
  new Map(Object.entries(texts).map(([file, text]) => [file, { bytes: Buffer.from(text) }]));

function write(folder: string, texts: Record<string, string>) {
  for (const [file, text] of Object.entries(texts)) {
    mkdirSync(dirname(join(folder, file)), { recursive: true });
    writeFileSync(join(folder, file), text);
  }
}

function kit() {
  const root = fs.realpathSync.native(mkdtempSync(join(tmpdir(), 'kata-copy-')));
  const options = { folder: join(root, 'katas/workbench'), store: new Store(join(root, '.kata')) };
  onTestFinished(() => {
    vi.restoreAllMocks();
    syncBuiltinESMExports();
    removeTree(root);
  });
  function open() {
    const copy = new Copy('tests', options);
    onTestFinished(() => copy.close());
    const isIgnored = (path: string) => /^(out|vendor|node_modules)\//.test(path);
    return {
      copy,
      hold: (texts, project = {}) =>
        copy.hold(asContents(texts), { round: 'a', isIgnored, ...project }),
      timeOf: (file: string) => statSync(join(copy.path, file)).mtimeMs,
    };
  }
  return { root, folder: options.folder, open, ...open() };
}

test('whatever text a run leaves, the copy is then just the next save', async () => {
  const { copy, hold } = kit();
  const texts = (...names: string[]) =>
    fc.dictionary(fc.constantFrom(...names), fc.constantFrom('1', '2'));
  const save = fc.oneof(texts('a', 'b/c', 'b/d/e'), texts('a/f', 'b'));
  await fc.assert(
    fc.asyncProperty(save, texts('x', 'y/z'), fc.boolean(), async (files, made, spoils) => {
      await hold(files);
      expect(readFolder(copy.path)).toEqual(files);
      const spoiled = Object.fromEntries(
        Object.keys(files)
          .slice(0, Number(spoils))
          .map((file) => [file, '3']),
      );
      write(copy.path, { ...made, ...spoiled });
      expect([...copy.written().keys()].sort()).toEqual(
        Object.keys({ ...made, ...spoiled }).sort(),
      );
    }),
  );
});

test('what a build made stays for the round, also for the next command, and what the pair deleted goes', async () => {
  const { copy, hold, open, timeOf } = kit();
  await hold({ 'life.c': '1', 'glider.png': '\0' });
  const [built, saved] = [{ life_test: '\0', 'out/notes.txt': 'text' }, timeOf('life.c')];
  write(copy.path, built);
  expect([...copy.written().keys()]).toEqual(['life_test']);
  copy.finish();
  copy.close();

  const next = open();
  await next.hold({ 'life.c': '1' });
  expect([readFolder(copy.path), timeOf('life.c')]).toEqual([{ 'life.c': '1', ...built }, saved]);
});

test.each([
  ['in the next round', true, { round: 'b' }],
  ['when the pair asks for it', true, { startsClean: true }],
  ['if its run was cut short', false, {}],
])('what a build made goes %s', async (_, isFinished, next) => {
  const { copy, hold } = kit();
  await hold({ 'life.c': '1' });
  write(copy.path, { life_test: '\0', 'out/table.txt': 'half' });
  if (isFinished) copy.finish();
  await hold({ 'life.c': '1' }, next);
  expect(readFolder(copy.path)).toEqual({ 'life.c': '1' });
});

test('in a new copy, files have the order that they have in the workbench', async () => {
  const { copy, timeOf } = kit();
  const files = { passed: 1000, 'life.sh': 5000, 'life_test.sh': 500 };
  const contents = Object.entries(files).map(([file, modified]) => [
    file,
    { bytes: Buffer.from(''), modified },
  ]);
  await copy.hold(new Map(contents), {});
  const sorted = Object.keys(files).sort((one, other) => timeOf(one) - timeOf(other));
  expect([sorted, timeOf('life.sh') <= Date.now() + 1]).toEqual([
    ['life_test.sh', 'passed', 'life.sh'],
    true,
  ]);
});

test('two commands at once have a copy each, at the depth of the workbench', async () => {
  const { root, copy, hold, open } = kit();
  const other = open();
  await hold({ a: '1' });
  await other.hold({ a: '2' });
  expect([copy, other.copy].map(({ path }) => [readFolder(path), join(path, '../..')])).toEqual([
    [{ a: '1' }, root],
    [{ a: '2' }, root],
  ]);
});

test('a save is newer than anything built, even after the clock was set back', async () => {
  const { copy, hold, timeOf } = kit();
  await hold({ 'life.c': '1' });
  write(copy.path, { 'out/life.o': '\0' });
  const tomorrow = new Date(Date.now() + 86_400_000);
  utimesSync(join(copy.path, 'out/life.o'), tomorrow, tomorrow);
  copy.finish();
  await hold({ 'life.c': '2' });
  expect(Math.floor(timeOf('life.c') / 1000)).toBeGreaterThan(timeOf('out/life.o') / 1000);
  // So what is built next is newer still.
  expect(timeOf('life.c')).toBeLessThanOrEqual(Date.now() + 1);
});

test('a program that the pair built by hand never passes for up to date', async () => {
  const { copy, hold, timeOf } = kit();
  const files = { life_test: '\0 stale', 'life.c': '1' };
  await hold(files);
  expect(timeOf('life_test')).toBeLessThan(timeOf('life.c'));
  write(copy.path, { life_test: '\0 fresh' });
  await hold(files);
  expect(timeOf('life_test')).toBeLessThan(timeOf('life.c'));
});

test.each([true, false])(
  'libraries are reached as they are now (the disk has links: %s)',
  async (hasLinks) => {
    const { copy, hold, folder } = kit();
    if (!hasLinks) vi.spyOn(fs.promises, 'symlink').mockRejectedValue(new Error('EPERM'));
    syncBuiltinESMExports();
    const files = ['node_modules/pad/index.js', 'vendor/pad/pad.go', 'Cargo.lock'];
    for (const text of ['1', '22']) {
      write(folder, Object.fromEntries(files.map((file) => [file, text])));
      await hold({}, { libraries: ['node_modules/', 'vendor/', 'Cargo.lock'] });
      expect(files.map((file) => readFileSync(join(copy.path, file), 'utf8'))).toEqual([
        text,
        text,
        text,
      ]);
    }
    await hold({});
    expect([readFolder(copy.path), Object.keys(readFolder(folder)).length]).toEqual([{}, 3]);
  },
);

test('where .kata is read-only, the copy lies beside it', async () => {
  const { root, copy, hold } = kit();
  await hold({ a: '1' });
  const { unlinkSync } = fs;
  vi.spyOn(fs, 'unlinkSync').mockImplementation((path) => {
    if (String(path).startsWith(join(root, '.kata/')))
      throw Object.assign(new Error(), { code: 'EROFS' });
    unlinkSync(path);
  });
  syncBuiltinESMExports();
  await hold({ a: '2' });
  expect([readFolder(copy.path), join(copy.path, '../..')]).toEqual([{ a: '2' }, root]);
});

test('an answer names the workbench', async () => {
  const { copy, hold, folder } = kit();
  await hold({});
  expect(copy.asInWorkbench({ failing: [{ message: `In ${copy.path}` }] })).toEqual({
    failing: [{ message: `In ${folder}` }],
  });
});
