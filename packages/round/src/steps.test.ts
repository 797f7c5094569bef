import fc from 'fast-check';
import { expect, test } from 'vitest';
import { stepsOf } from './steps.ts';
import { Replay, type Save } from './testing/replay.ts';

function play(saves: readonly Save[], round = new Replay()) {
  for (const save of saves) round.save(save);
  return stepsOf(round.start, round.events, () => true);
}

const changes = ['tests'] as const;
const starter: Save = { changes: [], color: 'red', cause: 'start' };

test('a step belongs to whoever had the keyboard before its verdict moved it', () => {
  const steps = play(
    [starter, { changes, failing: ['a'] }, { passing: ['a'] }],
    new Replay({ rhythms: ['ping-pong'] }),
  );
  expect(steps.map(({ turn, color }) => `${turn} ${color}`)).toEqual(['A red', 'B green']);
});

test('each save is a step, and running the same code again is none', () => {
  const color = fc.constantFrom('red', 'green', 'broken');
  fc.assert(
    fc.property(fc.array(fc.record({ color, again: fc.nat(2) })), (all) => {
      const saves = all.flatMap(({ color, again }): Save[] => [
        { color },
        ...Array<Save>(again).fill({ color, changes: [], cause: 'start' }),
      ]);
      expect(play(saves).map((step) => step.color)).toEqual(all.map((each) => each.color));
    }),
  );
});

test.each<[string, Save[], boolean]>([
  ['other code', [{ passing: ['a', 'b'] }], true],
  ['a renamed test', [{ changes, passing: ['a', 'c'] }], true],
  ['other code after a typo', [{ color: 'broken' }, { passing: ['a', 'b'] }], true],
  ['other code after a red', [{ failing: ['a'] }, { passing: ['a', 'b'] }], false],
  ['a new test', [{ changes, passing: ['a', 'b', 'c'] }], false],
  ['a deleted test', [{ changes, passing: ['a'] }], false],
  ['a test to write', [{ changes, passing: ['a', 'b'], todo: ['c'] }], false],
])('whether a green with %s is a refactoring', (_, saves, expected) => {
  expect(play([{ passing: ['a', 'b'] }, ...saves]).at(-1)?.isRefactoring).toBe(expected);
});

test.each<[string, Save[], string[]]>([
  ['passes at once', [{ changes, passing: ['a'] }], ['a']],
  ['fails first', [{ changes, failing: ['a'] }, { passing: ['a'] }], []],
  ['fails later', [{ changes, passing: ['a'] }, { failing: ['a'] }], []],
  ['did not compile', [{ changes, color: 'broken' }, { passing: ['a'] }], []],
  [
    'did not load',
    [
      { changes, failing: ['a.test.ts'] },
      { changes, passing: ['a'] },
    ],
    [],
  ],
  [
    'is only renamed',
    [{ changes, failing: ['a'] }, { passing: ['a'] }, { changes, passing: ['b'] }],
    [],
  ],
])('whether a test that %s never failed', (_, saves, expected) => {
  expect(play([starter, ...saves]).flatMap((step) => step.neverFailed)).toEqual(expected);
});

test('a revert is a step with the color that follows it, unless it failed', () => {
  const round = new Replay();
  for (const files of [[], ['life.ts']]) {
    round.record({ type: 'rewrite', for: 'revert', files: ['life.ts'], before: 'a', after: 'b' });
    round.record({ type: 'revert', files });
  }
  expect(play([{ changes: [], cause: 'revert' }], round)).toMatchObject([
    { cause: 'revert', color: 'green', before: 'a', after: 'b' },
  ]);
});
