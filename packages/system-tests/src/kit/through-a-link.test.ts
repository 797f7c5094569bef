import { rmSync, symlinkSync } from 'node:fs';
import { join } from 'node:path';
import { runCommand } from '@kata/scratch';
import { expect, onTestFinished, test } from 'vitest';
import { Pair, tests } from '../testing/pair.ts';

const pair = new Pair();

// On macOS, /tmp and /var are links, and Finder writes an accent as a character of its own.
test('a kit works through a link, with files whose accents are encoded as Finder does', async () => {
  const kit = `${pair.kit.folder} cafe\u0301`;
  symlinkSync(pair.kit.folder, kit, 'junction');
  onTestFinished(() => rmSync(kit));
  const run = async (...words) => (await runCommand(words, { kit })).stdout;

  await run('kata:new', 'free');
  pair.write({
    'src/cafe\u0301.ts': "console.log('runs'); export const one = 1;",
    'src/cafe\u0301.test.ts': tests(
      "import { one } from './cafe\u0301';",
      "test('one', () => expect(one).toBe(1));",
    ),
  });
  const whole = (file) => join(kit, 'katas/workbench', file);
  expect(await run('test', whole('src/cafe\u0301.test.ts'))).toContain('GREEN 1 passed');
  expect(await run('kata:run', whole('src/cafe\u0301.ts'))).toContain('runs');
});
