import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { Board, shapes } from '@kata/pegs';
import { runCommand, startCommand } from '@kata/scratch';
import { afterAll, describe, expect, test } from 'vitest';

const pegs = (words, options) => runCommand(['pegs', ...words.split(' ')], options);
const json = async (words, options) => JSON.parse((await pegs(`${words} --json`, options)).stdout);

describe('census', () => {
  test('with no options, it is the classic one', async () => {
    const { code, stdout } = await pegs('census');

    expect(code).toBe(0);
    expect(stdout).toMatch(/^boards: 13935\nwinners: 15\n/);
    expect(stdout).toMatch(/^ +3 +3,302,124 +█{30}$/m);
  });

  test('from one start, it counts the games by pegs left', async () => {
    expect(await json('census --board triangle4 --empty 1')).toEqual({
      boards: 62,
      winners: 1,
      games: '93',
      gamesByPegsLeft: { 1: '14', 2: '42', 3: '36', 5: '1' },
    });
  });

  test('with a finish, only that board is a winner', async () => {
    expect(await json('census --finish 12')).toMatchObject({ boards: 13935, winners: 1 });
  });
});

describe('count', () => {
  test('gives the solutions in all and by finish', async () => {
    expect(await json('count')).toEqual({
      solutions: '29760',
      solutionsByFinish: { 0: '6816', 6: '3408', 9: '3408', 12: '16128' },
    });
    expect((await pegs('count --finish 12')).stdout).toContain('\nsolutions: 16128\n');
  });

  test('is exact when threads share it', async () => {
    expect((await json('count --board english --finish 16')).solutions).toBe('40861647040079968');
  }, 120_000);

  test('shows its progress, and stops on Ctrl-C', async () => {
    const counting = startCommand('pegs count --board english --empty 0'.split(' '));
    await new Promise((resolve) => counting.child.stderr.once('data', resolve));

    const { code, stdout, stderr } = await counting.stop('SIGINT');

    expect(stderr).toMatch(/^At \d+ pegs: \d+% of [\d,]+ positions/);
    expect(stdout).toBe('');
    // Windows has no signal to send: it just ends the process.
    expect(code).toBe(process.platform === 'win32' ? null : 130);
  });
});

describe('solve', () => {
  test('draws each step', async () => {
    const { code, stdout } = await pegs(
      'solve --board triangle4 --position 0/10/100/0000 --finish 0',
    );

    expect(code).toBe(0);
    expect(stdout).toContain(['1. 3-0', '   ◉', '  ○ ·', ' ○ · ·', '· · · ·'].join('\n'));
    expect(stdout).toContain('Solved in 1 jump, with the last peg in hole 0:\n3-0\n');
  });

  test('plays the central game on the English board, to the finish it is given', async () => {
    const { solvable, jumps } = await json('solve --board English --finish 16');

    const board = new Board(16, shapes.english);
    for (const jump of jumps) {
      const [from, to] = jump.split('-').map(Number);
      expect(board.makeMove({ from, to })).toBe(true);
    }
    expect([solvable, board.pegs()]).toEqual([true, [16]]);
  });

  const lostEarly = '--board english --position 111100001001111101111111101111111';

  test.each([
    ['--finish 1', 1, false, 'position-class', 'allows only --finish 0, 4, 6, 9 or 12.'],
    ['--board french --empty 18', 1, false, 'position-class', 'Try --empty 0, 2, 5,'],
    ['--finish 4', 1, false, 'finished-search', 'Impossible: a finished search'],
    [`${lostEarly} --memory 1MB`, 2, null, 'memory-limit', 'Gave up at the memory limit.'],
  ])('%s has no solution to show, and says why', async (words, code, solvable, reason, text) => {
    const answer = await pegs(`solve ${words}`);

    expect(answer.stdout.replaceAll('\n', ' ')).toContain(text);
    expect(answer.code).toBe(code);
    expect(await json(`solve ${words}`)).toEqual({ solvable, jumps: [], reason });
  });
});

test('hint sorts the legal jumps', async () => {
  expect((await pegs('hint --empty 1 --json')).stdout).toBe(
    '{"winning":["6-1"],"losing":["8-1"]}\n',
  );
  expect((await pegs('hint')).stdout).toContain('winning: 3-0 5-0\nlosing: none\n');
  expect((await pegs('hint --position 001100000000100')).stdout).toContain('No jump is left');
});

describe('a drawing', () => {
  const folder = mkdtempSync(join(tmpdir(), 'pegs é '));
  afterAll(() => rmSync(folder, { recursive: true }));

  function saved(contents) {
    writeFileSync(join(folder, 'board.txt'), contents);
    return { env: { INIT_CWD: folder } };
  }

  const drawing = '\uFEFF\r\n    ●  \r\n   ● ●\r\n  ● · ●\r\n ● ● ● ●\r\n● ● ● ● ●\r\n\r\n';

  test.each(['utf8', 'utf16le'])('saved as %s gives the board and its start', async (encoding) => {
    const answer = await json('count --board board.txt', saved(Buffer.from(drawing, encoding)));

    expect(answer.solutions).toBe('1550');
  });

  test('gives way to --empty', async () => {
    expect((await json('count --board board.txt --empty 0', saved(drawing))).solutions).toBe(
      '29760',
    );
  });

  test('with no empty hole gives no start', async () => {
    expect((await json('census --board board.txt', saved(drawing.replace('·', '●')))).boards).toBe(
      13935,
    );
  });

  test('that is no board gets its line shown, as plain text', async () => {
    const { code, stderr } = await pegs('solve --board board.txt', saved('ooo\no\x1b[2Jo'));

    expect(code).toBe(2);
    expect(stderr).toMatch(/^board.txt is not a board. Line 2: .*\n {2}o\ufffd\[2Jo\n$/);
  });
});

test.each([
  ['solve --empty 15', 'no hole 15. Its holes are:\n         0\n'],
  ['hint --finish top', '"top" is not the number of a hole. The holes are:\n         0\n'],
  ['count --position 0111', 'has 15 digits'],
  ['count --position 0111 --empty 2', 'cannot be used with'],
  ['census --board englsh', 'Did you mean "english"?'],
  ['play --board missing.txt', 'There is no drawing at'],
  ['count --board french', 'the limit is 2 GB. A position with up to about'],
  ['census --board triangle7 --empty 1 --memory 5MB', 'the limit is 5 MB'],
])('%s is refused', async (words, message) => {
  const { code, stdout, stderr } = await pegs(words);

  expect([code, stdout]).toEqual([2, '']);
  expect(stderr).toContain(message);
});
