import {
  mkdtempSync,
  readdirSync,
  readFileSync,
  rmSync,
  truncateSync,
  writeFileSync,
} from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { gzipSync } from 'node:zlib';
import { runCommand, startCommand } from '@kata/scratch';
import { afterAll, describe, expect, test } from 'vitest';

const folder = mkdtempSync(join(tmpdir(), 'life à deux '));
afterAll(() => rmSync(folder, { recursive: true }));

const life = (words: string, input?: string | Uint8Array) =>
  runCommand(['life', ...words.split(' ')], { input, env: { INIT_CWD: folder } });

const json = async (words: string, input?: string | Uint8Array) =>
  JSON.parse((await life(`${words} --json`, input)).stdout);

describe('life run', () => {
  test('shows a small pattern', async () => {
    expect(await life('run Blinker --generations 1')).toEqual({
      code: 0,
      stdout: 'rule: B3/S23\ngeneration: 1\npopulation: 3\nbox: 1×3 at 1,-1\n\n⬛\n⬛\n⬛\n',
      stderr: '',
    });
  });

  test('prints one line of JSON, with cells relative to the box', async () => {
    expect((await life('run glider --generations 4 --cells --json')).stdout).toBe(
      '{"rule":"B3/S23","generation":"4","population":"5","box":{"left":"1","top":"1","width":"3","height":"3"},"cells":[[0,2],[1,0],[1,2],[2,1],[2,2]]}\n',
    );
  });

  test('is exact at 2^60', async () => {
    expect((await json('run gosper-gun --generations 2^60')).population).toBe('192153584101141204');
  });

  test('gives a coordinate past 2^53 as a string', async () => {
    const { cells } = await json('run - --cells', 'o9007199254740992bo!');
    expect(cells).toEqual([
      [0, 0],
      ['9007199254740993', 0],
    ]);
  });

  test('reads UTF-16, which is how PowerShell saves', async () => {
    const glider = Buffer.from('\ufeff⬜⬛⬜\r\n⬜⬜⬛\r\n⬛⬛⬛\r\n', 'utf16le');

    expect(await json('run -', glider)).toMatchObject({ population: '5' });
  });

  test('reads gzip from standard input, and has no box for an empty pattern', async () => {
    expect(await json('run - --generations 1 --cells', gzipSync('o!'))).toMatchObject({
      population: '0',
      box: null,
      cells: [],
    });
  });

  test.each(['a.RLE', 'a.cells', 'a.mc.gz'])('saves %s, and goes on from there', async (file) => {
    await life(`run glider --rule HighLife:T9 --generations 7 --out ${file}`);
    expect(await json(`run ${file} --generations 5 --cells`)).toEqual(
      await json('run glider --rule HighLife:T9 --generations 12 --cells'),
    );
  });

  test('reads back a packed file that was saved in several pieces', async () => {
    await life('run gosper-gun --generations 2^18 --out large.rle.gz');
    expect(await json('run large.rle.gz')).toEqual(await json('run gosper-gun --generations 2^18'));
  });

  test('leaves a file as it was when the pattern cannot be saved', async () => {
    writeFileSync(join(folder, 'kept.svg'), 'mine');
    const before = readdirSync(folder);
    const { code, stderr } = await life('run gosper-gun --generations 2^60 --out kept.svg');
    expect([code, stderr]).toEqual([2, expect.stringContaining('limit of 10 million')]);
    expect(readFileSync(join(folder, 'kept.svg'), 'utf8')).toBe('mine');
    expect(readdirSync(folder)).toEqual(before);
  });

  test.skipIf(process.platform === 'win32')('shows progress, and stops at Ctrl-C', async () => {
    const out = join(folder, 'never.rle');
    const running = startCommand([
      'life',
      'run',
      'acorn',
      '--rule',
      'Seeds',
      '--generations',
      '2^60',
      '--out',
      out,
    ]);
    await expect
      .poll(() => running.stderr, { timeout: 60_000 })
      .toMatch(/Generation [\d,]+ \(0%\)/);
    const { code, stdout, stderr } = await running.stop('SIGINT');
    expect([code, stdout]).toEqual([130, '']);
    expect(stderr).toMatch(/\nStopped at generation [\d,]+\. Nothing was written\.\n$/);
    expect(readdirSync(folder)).not.toContain('never.rle');
  });

  test.skipIf(process.platform === 'win32')(
    'shows progress in saving, where Ctrl-C keeps the older file',
    async () => {
      const out = join(folder, 'older.rle');
      writeFileSync(out, 'o!');
      const before = readdirSync(folder);
      const running = startCommand([
        'life',
        'run',
        'gosper-gun',
        '--generations',
        '2e8',
        '--out',
        out,
      ]);
      await expect.poll(() => running.stderr, { timeout: 60_000 }).toMatch(/Saving [\d.]+ MB/);
      const { code, stderr } = await running.stop('SIGINT');
      expect([code, stderr]).toEqual([130, expect.stringMatching(/Nothing was written\.\n$/)]);
      expect([readFileSync(out, 'utf8'), readdirSync(folder)]).toEqual(['o!', before]);
    },
  );
});

describe('life play, in a pipe', () => {
  const framesOf = async (words: string) =>
    (await life(`play ${words} --fps 1000`)).stdout.trimEnd().split('\n\n');
  const picture = (...rows: string[]) =>
    rows.join('\n').replaceAll('.', '⬜').replaceAll('O', '⬛');

  test('shows the blinker on its 5×5 grid, starting with itself', async () => {
    const flat = picture('.....', '.OOO.', '.....', '.....', '.....');
    const upright = picture('..O..', '..O..', '..O..', '.....', '.....');
    expect(await framesOf('blinker --generations 2')).toEqual([flat, upright, flat]);
  });

  test('shows the glider on its 10×10 grid', async () => {
    const rest = Array(7).fill('..........');
    expect(await framesOf('glider --generations 1')).toEqual([
      picture('...O......', '.O.O......', '..OO......', ...rest),
      picture('..O.......', '...OO.....', '..OO......', ...rest),
    ]);
  });

  test('grows the frame rather than lose a cell', async () => {
    const frames = await framesOf('gosper-gun --generations 120');
    expect(frames[120]!.match(/⬛/g)).toHaveLength(36 + 4 * 5);
  });

  test('says when a square stands for many cells', async () => {
    const { stdout, stderr } = await life('play - --generations 0', 'o1000bo!');
    expect(stdout.match(/⬛/g)).toHaveLength(2);
    expect(stderr).toContain('a square stands for 8×8 cells');
  });

  test('ends quietly when its reader leaves', async () => {
    const running = startCommand(['life', 'play', 'blinker', '--fps', '1000']);
    await running.next(/⬛/);
    running.child.stdout.destroy();
    expect(await running.finished).toMatchObject({ code: 0, stderr: '' });
  });
});

describe('life identify', () => {
  test.each([
    ['block', 'It is a still life.'],
    ['lwss', 'It is a spaceship with period 4, moving 2 left each period.'],
    ['pi-heptomino', 'At generation 173 it becomes an oscillator with period 2.'],
    ['diehard', 'It dies at generation 130.'],
    ['gosper-gun --generations 50', 'It has not repeated by generation 50.'],
  ])('%s', async (words, answer) => {
    expect((await life(`identify ${words}`)).stdout).toContain(answer);
  });

  test('has JSON', async () => {
    expect(await json('identify glider')).toEqual({
      kind: 'spaceship',
      from: '0',
      period: 4,
      movement: { right: 1, down: 1 },
    });
  });
});

describe('bad input gets its cause, and exit code 2', () => {
  writeFileSync(join(folder, 'wrong.rle'), 'x = 1, y = 1\n\x1b[2Jo!');
  writeFileSync(join(folder, 'cut.gz'), gzipSync('bo$2bo$3o!').subarray(0, 15));
  writeFileSync(
    join(folder, 'bomb.gz'),
    Buffer.concat(Array(257).fill(gzipSync(Buffer.alloc(2 ** 20)))),
  );
  writeFileSync(join(folder, 'huge.rle'), '');
  truncateSync(join(folder, 'huge.rle'), 2 ** 28 + 1);

  test.each([
    ['run glidr', 'Did you mean "glider"?'],
    ['run gone.rle', 'No file "gone.rle"'],
    ['run .', 'is a folder'],
    ['run wrong.rle', 'wrong.rle, line 2: "\ufffd" is not a cell'],
    ['run cut.gz', 'cut.gz is a damaged gzip file'],
    ['run bomb.gz', 'bomb.gz is past the limit of 256 MB'],
    ['run huge.rle', 'huge.rle is past the limit of 256 MB'],
    ['run glider --out a.png', 'End it in .rle'],
    ['run glider --out gone/a.rle', 'No folder "gone"'],
    ['run gosper-gun --generations 1e9 --cells', 'limit of 10 million'],
    ['run gosper-gun --generations 1e6 --stepper tiles --memory 1', 'memory limit of 1 MB'],
    ['play glider --rule B0/S', 'B0'],
    ['play glider --fps 0', 'from 0.01 up'],
  ])('%s', async (words, cause) => {
    const { code, stdout, stderr } = await life(words);
    expect({ code, stdout, stderr }).toEqual({
      code: 2,
      stdout: '',
      stderr: expect.stringContaining(cause),
    });
  });
});
