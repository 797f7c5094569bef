import { Dirent } from 'node:fs';
import { expect, onTestFinished, test, vi } from 'vitest';
import { resetRound, undoReset } from '../rounds/change-round.ts';
import { code, green } from '../testing/code.ts';
import { play } from '../testing/pair.ts';

test('a round is played in a folder that OneDrive syncs, where a listing shows only links', async () => {
  for (const kind of ['isSymbolicLink', 'isDirectory', 'isFile'] as const) {
    const spy = vi.spyOn(Dirent.prototype, kind).mockReturnValue(kind === 'isSymbolicLink');
    onTestFinished(() => spy.mockRestore());
  }
  const pair = await play();
  expect(await resetRound(pair.workbench)).toMatchObject({ code: 'untouched' });
  await pair.wait(0.2);
  expect(await pair.save(green)).toEqual(['green']);
  const work = pair.files();
  expect(await resetRound(pair.workbench)).toMatchObject({ code: 'deleted' });
  await undoReset(pair.workbench);
  expect(pair.files()).toEqual(work);
});

test.each([
  ['letter case', 'src/Caf\u00e9/one.ts'],
  ['the encoding of an accent', 'src/cafe\u0301/one.ts'],
])(
  'a rename that changes only %s is reverted, taken back, reset and undone',
  async (_, renamed) => {
    const pair = await play('tcr');
    await pair.save({ ...green, ...code(''), 'src/caf\u00e9/one.ts': 'one = 1' });
    const before = pair.files();
    await pair.save({ 'src/caf\u00e9': undefined, [renamed]: 'one = 2' });
    const after = pair.files();
    expect(Object.keys(after)).toContain(renamed);

    await pair.wait(3);
    expect(pair.files()).toEqual(before);
    await pair.press('u');
    expect(pair.files()).toEqual(after);
    await resetRound(pair.workbench);
    await undoReset(pair.workbench);
    expect(pair.files()).toEqual(after);
  },
);

test('what macOS writes beside each file on a USB stick is no work', async () => {
  const pair = await play();
  pair.write({ 'src/._life.ts': 'attributes' });
  expect(await resetRound(pair.workbench)).toMatchObject({ code: 'untouched' });
});
