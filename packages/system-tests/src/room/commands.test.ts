import { readFileSync } from 'node:fs';
import { ScratchKit } from '@kata/scratch';
import { afterAll, beforeEach, describe, expect, test } from 'vitest';

const kit = new ScratchKit();
afterAll(() => kit.remove());
beforeEach(async () => {
  await kit.clear();
  kit.write(
    'roster.csv',
    [
      'Name,Email,Experience',
      ...['Ada', 'Bo', 'Cy', 'Di'].map((name, n) => `${name},${name}@example.org,${n}7`),
    ].join('\n'),
  );
});

const run = (line) => kit.run(line.split(' '));
const refusal = (message) => ({ code: 2, stdout: '', stderr: expect.stringContaining(message) });

async function pairs(line = '') {
  const { round, groups } = JSON.parse((await run(`kata:pairs --json ${line}`.trim())).stdout);
  return { round, groups: groups.map((group) => group.sort().join('+')).sort() };
}

describe('kata:pairs', () => {
  test('pairs the ends, shows no level and keeps no e-mail address', async () => {
    const { stdout } = await run('kata:pairs roster.csv --by ends');
    expect(stdout).toMatch(/Ada \+ Di|Di \+ Ada/);
    expect(stdout).not.toContain('7');
    expect(kit.read('.kata/retreat.json')).not.toContain('@');
  });

  test('remembers its rounds through a reset, and can redraw, take back and start over', async () => {
    const first = await pairs('roster.csv');
    await run('kata:new free');
    await run('kata:reset');
    const second = await pairs('roster.csv');
    const redrawn = await pairs('--redraw');
    expect([second.round, redrawn.round]).toEqual([2, 2]);
    expect(new Set([first, second, redrawn].flatMap(({ groups }) => groups)).size).toBe(6);

    await run('kata:pairs --undo');
    expect(await pairs()).toEqual(first);
    expect(await pairs('roster.csv --new-day')).toMatchObject({ round: 1 });
  });

  test('follows who comes and goes', async () => {
    expect(await pairs('roster.csv --absent ada')).toEqual({ round: 1, groups: ['Bo+Cy+Di'] });
    kit.write('roster.csv', 'Ada\nBo\nEd');
    expect(await pairs('roster.csv')).toEqual({ round: 2, groups: ['Bo+Ed'] });
    expect(await pairs('--present Ada --redraw')).toEqual({ round: 2, groups: ['Ada+Bo+Ed'] });
  });

  test('says what it could not avoid, and prints names as text', async () => {
    kit.write('two.csv', 'Name,Laptop\nAda\x1b[2J,no\nBo,no');
    await run('kata:pairs two.csv');
    const { stdout } = await run('kata:pairs two.csv');
    expect(stdout).toMatch(/1 repeat.*\nNot every group has a laptop/);
    expect(stdout).not.toContain('\x1b');
  });

  test('loses nothing to a refusal, or to commands that run at once', async () => {
    await Promise.all([pairs('roster.csv'), pairs('roster.csv'), pairs('roster.csv')]);
    expect(await run('kata:pairs roster.csv --new-day --absent Adda')).toEqual(
      refusal('Did you mean "Ada"?'),
    );
    expect(await pairs()).toMatchObject({ round: 3 });
  });

  test('has a way out of a damaged file', async () => {
    kit.write('.kata/retreat.json', '{"vers');
    expect(await run('kata:pairs roster.csv')).toEqual(refusal('kata:pairs --new-day'));
    expect(await pairs('roster.csv --new-day')).toMatchObject({ round: 1 });
  });
});

describe('kata:day', () => {
  test('works with no file', async () => {
    const parts = (await run('kata:day --json')).stdout
      .trim()
      .split('\n')
      .map((line) => JSON.parse(line));
    expect(
      parts
        .filter(({ round }) => round)
        .map(({ templates, pairs, size }) => [templates.join(' '), pairs, size]),
    ).toEqual([
      ['free', 'ends', 2],
      ['ping-pong', 'fresh', 2],
      ['baby-steps', 'fresh', 2],
      ['ping-pong no-conditionals', 'fresh', 2],
      ['mob functional', 'fresh', 4],
    ]);
  });

  test('writes a plan to edit, and never over one', async () => {
    await run('kata:day six-round --write mine.yaml');
    kit.write(
      'mine.yaml',
      kit.read('mine.yaml').replace('08:30', '10:00').replace('kata: life', 'kata: pegs'),
    );
    expect(await run('kata:day --write mine.yaml')).toEqual(refusal('exists already'));
    expect((await run('kata:day mine.yaml')).stdout).toMatch(/10:30 {2}Round 1 +free +pegs/);
  });

  test.each([
    ['[free, pingpong]', 'bad.yaml, round 2: No template "pingpong". Did you mean "ping-pong"?'],
    ['[tcr baby-steps]', 'clash'],
    ['[{ templates: free, pairs: same }]', 'no groups to keep yet'],
    ['[code-swap]', 'no code to carry on from'],
    ['[{ templates: free, set: { step: 1m } }]', '"step" is not a threshold here'],
    ['[{ templates: twist, twist: nope }]', 'No twist "nope"'],
    ['[{ templates: bug-hunt, kata: bowling }]', 'round 1: The kata "bowling" has no planted bugs'],
  ])('refuses the rounds %s', async (rounds, message) => {
    kit.write('bad.yaml', `rounds: ${rounds}`);
    expect(await run('kata:day bad.yaml')).toEqual(refusal(message));
  });
});

test("kata:cards writes one file that stands alone, with a facilitator's own card as text", async () => {
  kit.write(
    'katas/templates/own/README.md',
    '---\nsummary: No <script> tags.\n---\n# Mine\n\nWhistle <img src=x>.',
  );
  await run('kata:cards --plan half-day --planned own');
  const html = kit.read('cards.html');
  expect([...html.matchAll(/<h1>(.*?)</g)].map(([, title]) => title)).toEqual([
    "Conway's Game of Life",
    'The four rules of simple design',
    'Free',
    'Ping-pong',
    'Baby steps',
    'Mine',
  ]);
  expect(html).toContain('Whistle &lt;img src=x>.');
  expect(html).not.toMatch(/<script|<img|<link|url\((?!data:)|Watch for/);
});

test("notes under a heading that the front matter names stay out of the pairs' README", async () => {
  kit.write(
    'katas/templates/stumm/README.md',
    '---\nsummary: Stumm.\nheadings: { notes: Achte auf }\n---\n## Die Regel\nPst.\n## Achte auf\nGeheim.',
  );
  await run('kata:new stumm');
  expect(kit.read('katas/workbench/README.md')).toContain('Pst.');
  expect(kit.read('katas/workbench/README.md')).not.toContain('Geheim');
});

describe('kata:room', () => {
  async function open(line = '') {
    const room = kit.start(`kata:room --no-open --port 0 ${line}`.trim().split(' '));
    const url = await room.next(/http:\S+/);
    await room.next(/Ctrl-C/);
    const headers = { 'content-type': 'application/json' };
    return {
      port: new URL(url).port,
      view: async () => (await fetch(`${url}views/facilitator`)).json(),
      act: async (action) =>
        (
          await fetch(`${url}actions`, { method: 'POST', headers, body: JSON.stringify(action) })
        ).text(),
    };
  }

  test('says when its port is in use, and changes nothing', async () => {
    await pairs('roster.csv');
    const { port } = await open();
    expect(await run(`kata:room --no-open --new-day --port ${port}`)).toEqual(
      refusal(`Port ${port} is in use`),
    );
    expect(await pairs()).toMatchObject({ round: 1 });
  });

  test('shares its groups with kata:pairs', async () => {
    const { act, view } = await open('--roster roster.csv');
    await act({ type: 'go', slide: '1/groups' });
    expect(await pairs()).toEqual({ round: 1, groups: ['Ada+Di', 'Bo+Cy'] });
    const { stdout } = await run('kata:pairs roster.csv --json');
    await act({ type: 'go', slide: '2/groups' });
    expect((await view()).projector.groups.map(({ names }) => names)).toEqual(
      JSON.parse(stdout).groups.map((names) => names.sort()),
    );
  });

  test('gives a command for a chat that opens the round', async () => {
    const { act, view } = await open();
    await act({ type: 'go', slide: '1/groups' });
    await act({ type: 'next', from: '1/groups' });
    const [command] = /kata:new .*[+-]\d\d:\d\d$/.exec((await view()).chat);
    expect(await run(command)).toMatchObject({ code: 0 });
  });

  test('refuses templates that clash, and carries on past a slip in a file', async () => {
    kit.write('live.yaml', 'title: First');
    const { act, view } = await open('--roster roster.csv --plan live.yaml');
    expect(
      await act({ type: 'templates', round: '2', templates: ['tcr', 'baby-steps'] }),
    ).toContain('clash');
    kit.write('live.yaml', 'title: Second');
    await view();
    kit.write('live.yaml', 'title: [');
    kit.write('roster.csv', 'Ada\nAda');
    expect(await view()).toMatchObject({
      projector: { title: 'Second' },
      people: { length: 4 },
      problems: [expect.stringContaining('not YAML'), expect.stringContaining('rows 1 and 2')],
    });
  });

  test('starts again in mid-day with a typo in the plan, but not with another plan that has one', async () => {
    kit.write('day.yaml', 'title: Saturday');
    await (await open()).act({ type: 'go', slide: '2/limits' });
    kit.write('day.yaml', 'title: [');
    expect(await (await open()).view()).toMatchObject({
      projector: { title: 'Saturday', slide: '2/limits' },
      problems: [expect.stringContaining('last good plan')],
    });
    kit.write('other.yaml', 'title: [');
    expect(await run('kata:room --no-open --port 0 --plan other.yaml')).toEqual(
      refusal('not YAML'),
    );
  });

  test('starts again with typos in the files that it uses, even when they are named', async () => {
    kit.write('day.yaml', 'title: Saturday');
    await open('--roster roster.csv');
    kit.write('day.yaml', 'title: [');
    kit.write('roster.csv', 'Ada\nAda');
    expect(await (await open('--roster roster.csv --plan day.yaml')).view()).toMatchObject({
      people: { length: 4 },
      problems: [expect.stringContaining('not YAML'), expect.stringContaining('rows 1 and 2')],
    });
  });

  test('carries its locale to a laptop, and into the README, the twist and the replay', async () => {
    kit.write('day.yaml', 'rounds: [{ templates: twist, twist: highlife, set: { reveal: 1s } }]');
    const { view } = await open('--locale de-AT');
    await run((await view()).projector.commands.open.replace('npx pnpm ', ''));
    const readme = kit.read('katas/workbench/README.md');
    for (const file of ['life/README', 'languages/typescript/crib'])
      expect(readme).toContain(kit.read(`katas/${file}.de.md`).trim());
    kit.write('katas/workbench/src/life.ts', 'export const one = 1;');
    const watcher = kit.start(['test', '--watch', '--json']);
    await watcher.next(/"type":"twist"/);
    expect(kit.read('katas/workbench/TWIST.md')).toBe(kit.read('katas/life/twists/highlife.de.md'));
    await watcher.stop();
    const { stdout } = await run('kata:replay --no-open');
    expect(readFileSync(new URL(/file:\S+/.exec(stdout)[0]), 'utf8')).toContain('<html lang="de"');
  });

  test.each(['kata:room --no-open', 'kata:cards', 'kata:new free'])(
    '%s refuses an unknown locale',
    async (command) => {
      expect(await run(`${command} --locale xx`)).toEqual(refusal('The kit has en, de, es, fr.'));
    },
  );

  test('projects a command that opens the round, with the same twist after a restart', async () => {
    kit.write('twist.yaml', 'rounds: [{ templates: twist baby-steps, set: { step: 90 s } }]');
    const { act, view } = await open('--plan twist.yaml');
    await act({ type: 'go', slide: '1/groups' });
    await act({ type: 'next', from: '1/groups' });
    const command = (await view()).projector.commands.open;
    expect((await (await open()).view()).projector.commands.open).toBe(command);
    expect(command).toMatch(/--twist \w{6} /);
    expect(await run(command.replace('npx pnpm ', ''))).toMatchObject({ code: 0 });
  });
});
