import { once } from 'node:events';
import { request } from 'node:http';
import { text } from 'node:stream/consumers';
import { english } from '@kata/locale';
import { followPlan, followRoster, newDay, parsePlan } from '@kata/retreat';
import { twistCode } from '@kata/catalog';
import { parseTemplate, parseUntil } from '@kata/round';
import { afterAll, beforeEach, describe, expect, test } from 'vitest';
import { deadlineOf } from '../views/commands.ts';
import { startRoom } from './start-room.ts';

const card = (name, traits) => ({
  name,
  title: name,
  template: parseTemplate({ name, file: name, text: '---\nsummary: A rule.\n---' }),
  questions: [],
  watchFor: 'A secret note',
  ...traits,
});
const materials = {
  plan: parsePlan(
    'rounds:\n- { templates: baby-steps, set: { step: "1,5 min" } }\n- code-swap\n- twist',
    'plan',
  ),
  templates: [
    card('baby-steps'),
    card('code-swap', { keepsCode: true }),
    card('twist', { hasTwist: true }),
  ],
  katas: [],
  locale: english,
  languages: ['go', 'python', 'typescript'],
  pageContents: [],
};
const twists = ['wrap', 'highlife'];

const now = Date.UTC(2030, 0, 1, 9);
let retreat;
beforeEach(() => {
  const fresh = followRoster({
    ...newDay(() => 0),
    people: [
      { name: 'Ada', years: 37.5 },
      { name: 'Alan', years: 0 },
    ],
  });
  ({ retreat } = followPlan(fresh, materials, now));
});

const room = await startRoom({
  store: {
    read: () => Promise.resolve({ retreat, materials, inEnglish: materials, problems: [] }),
    change: (change) => Promise.resolve(void (retreat = change(retreat, materials))),
    twistsOf: () => Promise.resolve(twists),
  },
  katas: [],
  now: () => now,
  port: 0,
});
afterAll(() => room.close());

async function ask(path, { action, headers } = {}) {
  const options = {
    method: action ? 'POST' : 'GET',
    headers: { 'content-type': 'application/json', ...headers },
  };
  const [response] = await once(
    request(room.projectorUrl + path, options).end(action && JSON.stringify(action)),
    'response',
  );
  return { status: response.statusCode, headers: response.headers, body: await text(response) };
}

async function projectorAfter(...actions) {
  for (const action of actions) await ask('actions', { action });
  return JSON.parse((await ask('views/projector')).body);
}
const build = (round) => [
  { type: 'go', slide: `${round}/groups` },
  { type: 'next', from: `${round}/groups` },
];

describe('the projected command', () => {
  test('carries the kata, the thresholds and the deadline', async () => {
    const { commands, clock } = await projectorAfter(...build(1));
    expect(commands.open).toBe(
      `npx pnpm kata:new baby-steps --kata life --set step=1.5min --until ${deadlineOf(clock.endsAt)}`,
    );
    expect(commands.move).toBeUndefined();
  });

  test('gets a second one when the deadline moves', async () => {
    const before = await projectorAfter(...build(1));
    const { commands, clock } = await projectorAfter({
      type: 'extend',
      slide: '1/build',
      endsAt: before.clock.endsAt,
      minutes: 5,
    });
    expect(clock.endsAt - before.clock.endsAt).toBe(5 * 60_000);
    expect(commands.move).toBe(`npx pnpm kata:clock --until ${deadlineOf(clock.endsAt)}`);
  });

  test('names no kata in a code swap', async () => {
    expect((await projectorAfter(...build(2))).commands.open).toMatch(
      /kata:new code-swap --until \d\d:\d\d[+-]\d\d:\d\d$/,
    );
  });

  test('has the code of the twist that chance or the facilitator chose', async () => {
    expect((await projectorAfter(...build(3))).commands.open).toContain(
      `--twist ${twistCode('highlife', '13')}`,
    );
    expect(
      (await projectorAfter({ type: 'twist', round: '3', twist: 'wrap' })).commands.open,
    ).toContain(`--twist ${twistCode('wrap', '13')}`);
  });
});

test('the text for a chat has the groups, and a deadline that is right in any time zone', async () => {
  const { clock } = await projectorAfter(...build(1), { type: 'look', slide: '3/groups' });
  const { chat } = JSON.parse((await ask('views/facilitator')).body);
  expect(chat).toMatch(/^Round 1: baby-steps[^]*Group 1: A/);
  const [, until] = /--until (\d\d:\d\d[+-]\d\d:\d\d)$/.exec(chat);
  expect(parseUntil(until, now)).toBe(clock.endsAt);
});

test('in a pause, the text for a chat says so, and gives the minutes left and no deadline', async () => {
  await projectorAfter(...build(1), { type: 'pause', slide: '1/build' });
  const { chat } = JSON.parse((await ask('views/facilitator')).body);
  expect(chat).toMatch(/paused, with 45 minutes left[^]*--language python[^]*--minutes 45$/);
});

test("the projector is never sent a level, a twist's name or a note for the facilitator", async () => {
  const view = await projectorAfter(...build(3));
  expect(view.groups.flatMap(({ names }) => names)).toEqual(['Ada', 'Alan']);
  expect(JSON.stringify(view)).not.toMatch(/37\.5|wrap|highlife|secret/);
  expect((await ask('views/facilitator')).body).not.toContain('37.5');
});

describe('another site', () => {
  const strangers = [
    { origin: 'https://example.org' },
    { origin: 'null' },
    { origin: 'http://127.0.0.1:1' },
    { host: 'example.org' },
  ];

  test.each(strangers)('with %j can neither read nor drive the room', async (headers) => {
    expect(await ask('views/facilitator', { headers })).toMatchObject({ status: 403 });
    expect(
      await ask('actions', { headers, action: { type: 'next', from: 'welcome' } }),
    ).toMatchObject({
      status: 403,
    });
    expect(retreat.slide).toBe('welcome');
  });

  test('cannot post a form, or frame the page', async () => {
    const form = {
      headers: { 'content-type': 'text/plain' },
      action: { type: 'next', from: 'welcome' },
    };
    expect(await ask('actions', form)).toMatchObject({ status: 415 });
    expect((await ask('')).headers['content-security-policy']).toContain("frame-ancestors 'none'");
  });

  test('cannot lend the page a script, and the page can compile nothing but WebAssembly', async () => {
    const policy = (await ask('')).headers['content-security-policy'];
    expect(policy).toContain("; script-src 'self' 'wasm-unsafe-eval';");
  });
});

test("the wall's tab has a title that suits any language", async () => {
  expect((await ask('')).body).toContain('<title>Coderetreat</title>');
});

test('an action that cannot be done is refused with the reason', async () => {
  expect(await ask('actions', { action: { type: 'dance' } })).toMatchObject({ status: 400 });
  expect(
    await ask('actions', { action: { type: 'walk-in', names: 'x'.repeat(200_000) } }),
  ).toMatchObject({ status: 413 });
  expect((await ask('actions', { action: { type: 'walk-in', names: 'Ada' } })).body).toContain(
    'is here already',
  );
});

test.each([
  [403, { origin: 'https://example.org', 'content-type': 'application/octet-stream' }],
  [415, { 'content-type': 'text/plain' }],
  [
    413,
    {
      'content-type': 'application/octet-stream',
      'content-length': 6_000_000,
      connection: 'close',
    },
  ],
])('a roster is refused unread, with %i, for the headers %j', async (status, headers) => {
  expect(await ask('roster?name=a.csv', { action: 'Ada', headers })).toMatchObject({ status });
});
