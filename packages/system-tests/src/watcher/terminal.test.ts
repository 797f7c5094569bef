import { expect } from 'vitest';
import { Pair, tests } from '../testing/pair.ts';
import { inTerminal, Terminal } from '../testing/terminal.ts';

const pair = new Pair();
const terminal = new Terminal(pair.kit.folder);

inTerminal(
  'the watcher is one screen, hides the clock until asked, and shows the recap after a reset',
  async () => {
    terminal.open(80, 24, 'test', '--watch');
    await terminal.shows(
      /RED +1 failed[^]*A has the keyboard: write a failing test[^]*src\/life\.test\.ts:5[^]*r reset/,
    );
    expect(terminal.text()).not.toContain('45m');
    terminal.press('c');
    await terminal.shows('45m');

    terminal.press('nAdx', 'BSpace', 'a,Grace', 'Enter');
    await terminal.shows('Ada has the keyboard');
    pair.write({
      'src/life.test.ts': tests("test('sorts', () => expect([2, 1]).toEqual([1, 2]));"),
    });
    await terminal.shows(/Grace has the keyboard: make the test pass[^]*✗ sorts[^]*- Expected/);

    terminal.press('r');
    await terminal.shows('(y/n)');
    terminal.press('y');
    await terminal.shows(/RESET[^]*Handovers: 1\.[^]*sorts/);
    terminal.press('Enter');
    await terminal.shows("This is the starter's test");
    await pair.run('kata:reset --undo');
    await terminal.shows('BROUGHT BACK');

    await pair.run('kata:new code-swap');
    await terminal.shows(/NEW ROUND +Now playing code-swap/);
    await pair.run('kata:new free');
    await terminal.shows(/RESET +Now playing free/);
    await pair.run('kata:reset --undo');
    await terminal.shows(/BROUGHT BACK +Now playing code-swap/);
  },
);

inTerminal('a fault is shown in full, once, and leaves the rest of the screen', async () => {
  terminal.open(80, 24, 'test', '--watch');
  await terminal.shows('RED');
  terminal.press('o');
  await terminal.shows('The tests printed nothing');
  pair.write({ 'huge.txt': 'x'.repeat(11 * 2 ** 20) });
  await terminal.shows(/BROKEN[^]*more than 10 MB/);

  pair.kit.write('.kata/state.json', '{');
  pair.write({ 'huge.txt': '' });
  await terminal.shows(
    /^ ?BROKEN.*\nA has the keyboard.*\n\n.*state.json is damaged(?![^]*damaged)/,
  );
});

inTerminal(
  'a narrow terminal keeps the verdict and the keys, and control characters stay text',
  async () => {
    await pair.run('kata:new ping-pong --pair A\x1b[2Jda,Grace');
    pair.write({
      'src/life.test.ts': tests(
        "test('a\\x1b[2Jb', () => { console.log('\\x1b[2J'.repeat(99)); expect(1).toBe(2); });",
      ),
    });
    terminal.open(32, 14, 'test', '--watch');
    await terminal.shows(/^ ?RED[^]*a\ufffd\[2Jb[^]*q quit/);
    terminal.press('t');
    await terminal.shows('A\ufffd[2Jda has');
  },
);

inTerminal.each(['TERM=dumb node bin/kata.js test --watch', 'node bin/kata.js test --watch | cat'])(
  'the plain watcher takes keys, and says what they did: %s',
  async (line) => {
    await pair.run('kata:new ping-pong');
    terminal.openShell(line);
    await terminal.shows('RED');
    await terminal.shows(/Keys: t swap who types, .*q quit/);
    terminal.press('nAdx', 'BSpace', 'a,Grace', 'Enter', 'tcppo');
    await terminal.shows(
      /Names.*\nAda,Grace\nAda has[^]*Grace has[^]*45m[^]*PAUSED[^]*pause is over[^]*printed nothing/,
    );
    terminal.press('Enter');
    await terminal.shows(/printed nothing[^]*RED/);
    terminal.press('v');
    await terminal.shows(/printed nothing[^]*Coverage/);
    terminal.press('ry');
    await terminal.shows(/\(y\/n\)[^]*RESET[^]*RED/);
    terminal.press('q');
    await terminal.shows(/[$#]\s*$/);
  },
);

inTerminal('a plain watcher in the background leaves the terminal alone, and goes on', async () => {
  terminal.openShell('node bin/kata.js test --watch | cat &');
  await terminal.shows('RED');
  terminal.press('echo $((40 + 2))', 'Enter');
  await terminal.shows('42');
  pair.write({ 'src/life.test.ts': tests("test('passes', () => {});") });
  await terminal.shows('GREEN');
});

inTerminal('keys can come a line at a time, and the watcher outlives their end', async () => {
  await pair.run('kata:new ping-pong');
  terminal.openShell(
    String.raw`printf 'n\nAda,Grace\nt\r\nr\r\ny\n' | TERM=dumb node bin/kata.js test --watch`,
  );
  await terminal.shows(/Ada has[^]*Grace has[^]*RESET[^]*RED/);
  pair.write({ 'src/life.test.ts': tests("test('passes', () => {});") });
  await terminal.shows('GREEN');
});

inTerminal('kata:new with no template offers a picker', async () => {
  terminal.open(80, 24, 'new');
  await terminal.shows('Which templates?');
  terminal.press('Enter');
  await terminal.shows('Which kata?');
  terminal.press('Down', 'Enter');
  await expect.poll(() => Object.keys(pair.files()), { timeout: 60_000 }).toContain('src/pegs.ts');
});
