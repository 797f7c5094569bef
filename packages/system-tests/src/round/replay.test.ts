import { existsSync, readdirSync, statSync } from 'node:fs';
import { setTimeout as sleep } from 'node:timers/promises';
import { afterAll, expect, test } from 'vitest';
import { barriersOn, findBrowser } from '../testing/browser.ts';
import { Pair, tests } from '../testing/pair.ts';

const pair = new Pair();
const { kit } = pair;
const browser = await findBrowser();
afterAll(() => browser?.close());

const longerThanSaveAll = 600;
const markup = '</script><img src=x onerror=alert(1)><!--';
const withTests = (...lines: string[]) => ({
  'src/life.test.ts': tests("import { lives } from './life';", '', ...lines),
});
const lonely = "test('a lonely cell dies', () => {\n  expect(lives(1)).toBe(false);\n});";
const birth = "test('three make a birth', () => {\n  expect(lives(3)).toBe(true);\n});";
const crowd = "test('a crowd kills', () => {\n  expect(lives(4)).toBe(false);\n});";
const lives = (body: string) => ({
  'src/life.ts': `export function lives(ourNeighbors: number): boolean {\n  ${body}\n}\n`,
});

async function playRound() {
  await pair.run('kata:new ping-pong no-loops --pair Ada,Grace');
  await pair.watch();
  await pair.save(withTests(lonely));
  await sleep(longerThanSaveAll);
  await pair.save(lives(`// ${markup}\n  return false;`));
  await pair.save(withTests(lonely, birth));
  await sleep(longerThanSaveAll);
  await pair.save(
    lives('for (const n of [3]) if (n === ourNeighbors) return true;\n  return false;'),
  );
  await pair.hears('types');
  await pair.save(withTests(lonely, birth, crowd, "test.todo('a blinker turns');"));
  await pair.save(lives('return ourNeighbors === 3;'));
  pair.write({ 'NOTES.md': 'Name the rule first.\n' });
  expect(await pair.run('kata:reset')).toMatch(/Refactorings: 1\.[^]*pnpm kata:replay/);
}

test.runIf(browser)('after the reset, the keys step through the round', async () => {
  await playRound();
  const [url = ''] = /file:\S+/.exec(await pair.run('kata:replay --no-open')) ?? [];
  const page = await browser!.newPage({ viewport: { width: 1280, height: 720 } });
  const strays: string[] = [];
  page.on(
    'request',
    (request) => /^(data:|file:.*replay\.html$)/.test(request.url()) || strays.push(request.url()),
  );
  page.on('pageerror', ({ message }) => strays.push(message));
  page.on('console', (message) => strays.push(message.text()));
  await page.goto(url);
  const after = async (key: string, part = 'main') => {
    await page.keyboard.press(key);
    return page.locator(part).innerText();
  };

  expect(await after('ArrowLeft')).toMatch(/Red\s+Ada had the keyboard[^]*Step 1 of 6/);
  expect(await after('ArrowRight', '.production')).toContain(markup);
  expect(await page.locator('.production ins .is-keyword').first().innerText()).toBe('export');
  expect(await after('ArrowRight')).toMatch(
    /Grace had[^]*“three make a birth” fails[^]*expected false to be true/,
  );
  expect(await page.locator('.production').innerText()).toContain('Nothing changed');
  expect(await after('ArrowRight')).toMatch(/Green\s+Ada had[^]*does not keep to no-loops/);
  expect(await after('End')).toContain('This was a refactoring');
  expect(await after('3')).toMatch(/“a crowd kills” passed from the start[^]*green 3 times/);

  for (const key of ['Home', 't']) {
    await after(key);
    for (let step = 0; step < 6; step++, await after('ArrowRight'))
      expect(await barriersOn(page)).toEqual([]);
    await after('Home');
  }
  expect(await page.locator('html').getAttribute('class')).toBe('dark');
  expect(strays).toEqual([]);
});

test('the day goes home with its notes, and none of the code stays', async () => {
  await playRound();
  const steps = (await pair.run('kata:replay --json'))
    .trim()
    .split('\n')
    .map((line) => JSON.parse(line));
  expect(steps.map(({ type, color, turn }) => `${type} ${color} ${turn}`).slice(0, 3)).toEqual([
    'step red Ada',
    'step green Grace',
    'step red Grace',
  ]);
  expect(steps[5].diff).toContain('\n+  return ourNeighbors === 3;\n');
  await pair.run('kata:replay --no-open');

  const write = (out: string) => kit.run(['kata:recap', '--all', '--out', out]);
  const readme = kit.read('README.md');
  for (const out of ['README.md', 'docs', 'katas/workbench/day.md', 'missing/day.md'])
    expect(await write(out), out).toMatchObject({ code: 2, stdout: '' });
  expect(kit.read('README.md')).toBe(readme);

  const [offer = '', file = ''] =
    /kata:recap --all --out (\S+)/.exec(await pair.run('kata:close --yes')) ?? [];
  expect(existsSync(kit.path(file))).toBe(false);
  for (const line of [offer, offer]) await pair.run(line);
  expect(kit.read(file)).toMatch(
    /Round 1: ping-pong \+ no-loops[^]*Ada, Grace[^]*Name the rule first/,
  );
  await pair.watcher.stop();
  const left = readdirSync(kit.path('.kata'), { recursive: true, encoding: 'utf8' })
    .map((name) => `.kata/${name}`)
    .filter((name) => statSync(kit.path(name)).isFile());
  expect([file, ...left].filter((name) => /ourNeighbors|toBe/.test(kit.read(name)))).toEqual([]);
});

test('an earlier day can be read, as an earlier release stored it', async () => {
  const stored = {
    version: 1,
    kata: 'pegs',
    played: 1000,
    timeline: [{ color: 'red', length: 1000 }],
    reverts: 0,
    tests: [],
    questions: [],
  };
  for (const [round, day] of [
    ['free', 15],
    ['tcr', 16],
  ] as const) {
    const began = new Date(2025, 10, day, 9).getTime();
    kit.write(
      `.kata/recaps/${round}.json`,
      JSON.stringify({ ...stored, round, templates: [round], began }),
    );
  }
  expect(await pair.run('kata:recap --all')).toMatch(/^Recap: tcr[^]*--day DATE`: 2025-11-15\n$/);
  expect(await pair.run('kata:recap --day 2025-11-15')).toMatch(/^Recap: free/);
  expect(await kit.run(['kata:recap', '--day', 'yesterday'])).toMatchObject({
    code: 2,
    stderr: expect.stringContaining('2025-11-15, 2025-11-16'),
  });
});
