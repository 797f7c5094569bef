import { expect, test } from 'vitest';
import { modeNames, rhythmNames } from './definitions.ts';
import { Replay } from './testing/replay.ts';
import { describeThresholds, nextStep, remarks, statedRules, timers } from './wording.ts';

test.each([
  [['ping-pong'], [], 'green', 'refactor, then write a failing test'],
  [['ping-pong'], [], 'red', 'get back to green'],
  [
    ['ping-pong'],
    ['property-first'],
    'red',
    'write code that passes the check below, and export it from the adapter file',
  ],
  [['ping-pong'], ['property-first'], 'broken', 'get the tests running again'],
  [['ping-pong'], ['bug-hunt'], 'green', 'refactor your tests, then write one that catches a bug'],
  [['ping-pong'], ['bug-hunt'], 'broken', 'get the tests running again'],
  [['tcr'], [], 'red', 'make the test pass'],
] as const)('the next step in %j with %j, on %s', (rhythms, modes, color, words) => {
  const { state } = new Replay({ rhythms: [...rhythms], modes: [...modes] });
  expect(nextStep(state, { color })).toBe(words);
});

test('a green calls for refactoring in every rhythm and mode', () => {
  const rounds = [
    ...rhythmNames.map((name) => new Replay({ rhythms: [name] })),
    ...modeNames.map((name) => new Replay({ modes: [name] })),
    new Replay({ rhythms: ['tcr'], thresholds: { revert: 'everything' } }),
  ];
  for (const { state } of rounds) expect(nextStep(state, { color: 'green' })).toMatch(/^refactor/);
});

test('a rhythm that reverts states its rule before anything has happened', () => {
  const stated = (rules: ConstructorParameters<typeof Replay>[0]) =>
    statedRules(new Replay(rules).state).join();
  expect(stated({ rhythms: ['tcr'] })).toMatch(/2s after a red save.*Your tests stay/);
  expect(stated({ rhythms: ['tcr'], thresholds: { revert: 'everything' } })).toMatch(
    'code and tests',
  );
  expect(stated({ rhythms: ['baby-steps'], thresholds: { step: 90_000 } })).toMatch('within 1m30s');
  expect(stated({ rhythms: ['ping-pong'] })).toBe('');
});

test('each rhythm words its own timer or remark', () => {
  const round = new Replay({ rhythms: ['rotation', 'baby-steps', 'predict'] });
  round.save({ color: 'red' });
  round.record({ type: 'predict', color: 'green' });
  round.wait(30);
  expect([...timers(round.state).map(({ text }) => text), ...remarks(round.state)]).toEqual([
    'B takes over in 3m30s.',
    'Step: 1m30s left to save a green.',
    'You called green.',
  ]);
});

test('a timer that has not started says what it waits for', () => {
  const round = new Replay({ rhythms: ['baby-steps'] });
  round.wait(30);
  expect(timers(round.state)).toMatchObject([{ text: 'Step: 2m, from your first save.' }]);
});

test('a twist that has been revealed has no time to announce', () => {
  const round = new Replay({ rhythms: ['tcr'], modes: ['twist'] });
  expect(describeThresholds(round.state.rules, round.state)).toBe('revert=production, reveal=25m');
  round.record({ type: 'reveal' });
  expect(describeThresholds(round.state.rules, round.state)).toBe('revert=production');
});
