import { symlinkSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { code, green, tests } from '../testing/code.ts';
import { play } from '../testing/pair.ts';

test('the workbench’s .gitignore says what is no save, and without one the language does', async () => {
  const pair = await play();
  expect(pair.read('.gitignore')).toMatch(/^#.*\n\/out\/\n\/vendor\/\n$/);
  expect(await pair.save({ ...tests('one'), 'out/a.txt': 'one = 1' })).toEqual(['red']);
  expect(await pair.save({ 'out/a.txt': 'one = 1;' }, 2)).toEqual([]);
  expect(await pair.save({ '.gitignore': '\ufeff# Mine\r\n\r\n*.log\r\n' })).toEqual(['green']);
  expect(await pair.save({ 'a.log': 'wrong' }, 2)).toEqual([]);
  expect(await pair.save({ '.gitignore': undefined, 'a.log': undefined })).toEqual(['red']);
});

test.each(['.patterns/block.txt', 'env/grid.ts', 'src/out/glider.txt'])(
  '%s is read',
  async (file) => {
    const pair = await play();
    expect(await pair.save({ ...tests('one'), [file]: 'one = 1' })).toEqual(['green']);
  },
);

test.each([
  '.git/HEAD',
  '.idea/a.xml',
  '.vscode/settings.json',
  'life.iml',
  'src/.life.ts.swp',
  'src/life.ts~',
  'src/#life.ts#',
  'src/life.ts.tmp.123',
  'src/life.ts___jb_tmp___',
  'src/.DS_Store',
  '.venv/a.ts',
  'lib/node_modules/a.test.ts',
  'vendor/a.test.ts',
  'env/pyvenv.cfg',
])('%s is no save', async (file) => {
  const pair = await play();
  expect(await pair.save({ [file]: 'typo' }, 2)).toEqual([]);
});

test.each(['out/deep/a.test.ts', 'src/b.test.ts'])(
  'tests that are ignored, as in %s, are broken',
  async (file) => {
    const pair = await play();
    await pair.save({ ...green, '.gitignore': '/out/\nb.*' });
    expect(await pair.save({ [file]: 'test two' }, 2)).toEqual([
      expect.stringContaining(`broken: ${file} has tests`),
    ]);
    expect(await pair.save({ [file]: undefined })).toEqual(['green']);
  },
);

test('a link that stays inside is followed', async () => {
  const pair = await play();
  pair.write({ ...green, 'spare/two.txt': 'test two' });
  symlinkSync(
    join(pair.workbench.folder, 'spare'),
    join(pair.workbench.folder, 'test'),
    'junction',
  );
  expect(await pair.wait(1)).toEqual(['red']);
  expect(await pair.save({ 'spare/two.txt': 'test one' })).toEqual(['green']);
});

test.each(['../life', '.', 'src', 'nowhere'])(
  'a link to %s is broken by name, and nothing is reverted',
  async (target) => {
    const pair = await play('tcr');
    await pair.save(code('one = 2'));
    symlinkSync(
      join(pair.workbench.folder, target),
      join(pair.workbench.folder, 'src/link'),
      'junction',
    );
    expect(await pair.wait(4)).toEqual([expect.stringContaining('broken: src/link is a link')]);
  },
);
