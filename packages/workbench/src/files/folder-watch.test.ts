import { mkdirSync, readdirSync, rmSync, writeFileSync } from 'node:fs';
import { rm } from 'node:fs/promises';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { expect, onTestFinished, test } from 'vitest';
import { Pair } from '../testing/pair.ts';
import { FolderWatch } from './folder-watch.ts';

test.each([
  ['each folder', false],
  ['the whole tree', true],
])('a watch on %s hears of a save in a folder that was made again', async (_, recursive) => {
  const top = join(new Pair().root, 'top');
  const inner = join(top, 'src');
  let changes = 0;
  const folders = new FolderWatch(() => changes++, recursive);
  onTestFinished(() => folders.prune());
  function look() {
    for (const folder of [top, inner]) folders.add(folder);
    folders.prune();
  }
  async function hears(change) {
    const before = changes;
    await expect
      .poll(() => (look(), change(), changes), { timeout: 60_000 })
      .toBeGreaterThan(before);
  }

  for (const file of ['first.ts', 'second.ts']) {
    mkdirSync(inner, { recursive: true });
    look();
    // Wine watches an older folder of a tree only once it is listed, as each snapshot does.
    readdirSync(inner);
    // So that the news of the folder does not pass for that of the save.
    await sleep(50);
    await hears(() => writeFileSync(join(inner, file), ''));
    await hears(() => rmSync(inner, { recursive: true, force: true }));
  }
});

function watched(recursive) {
  const top = join(new Pair().root, 'top');
  mkdirSync(join(top, 'node_modules/library'), { recursive: true });
  const heard = { changes: 0 };
  const folders = new FolderWatch(() => heard.changes++, recursive);
  folders.add(top);
  folders.prune();
  onTestFinished(() => folders.prune());
  const hearsAny = () => expect.poll(() => heard.changes, { timeout: 60_000 }).toBeGreaterThan(0);
  return { top, heard, hearsAny };
}

test('a watch on the whole tree is silent about folders that it was never shown', async () => {
  const { top, heard, hearsAny } = watched(true);
  await sleep(200);
  for (let n = 0; n < 50; n++) writeFileSync(join(top, `node_modules/library/${n}.js`), '');
  writeFileSync(join(top, 'saved.ts'), '');
  await hearsAny();
  await sleep(200);
  expect(heard.changes).toBeLessThan(10);
});

test('a watch on a folder that is deleted sends no flood', async () => {
  const { top, heard, hearsAny } = watched();
  await rm(top, { recursive: true });
  await hearsAny();
  await sleep(200);
  expect(heard.changes).toBeLessThan(10);
});
