import fc from 'fast-check';
import { expect, test } from 'vitest';
import { recap } from './recap.ts';
import { Countdown, inputs } from './testing/inputs.ts';
import { Replay } from './testing/replay.ts';

test('a recap tells the colors, the time in red, and the tests as they appeared', () => {
  const round = new Replay({
    templates: ['ping-pong'],
    rhythms: ['ping-pong'],
    questions: ['Why?'],
  });
  round.save({ changes: [], color: 'red', cause: 'start' });
  round.wait(500);
  round.save({ changes: ['tests'], failing: ['b'] });
  round.wait(10);
  round.save({ passing: ['b'] });
  round.wait(5);
  round.save({ changes: ['tests'], passing: ['b'], failing: ['a'] });
  round.wait(20);
  round.save({ color: 'broken' });
  round.record({ type: 'revert', files: [] });
  round.record({ type: 'revert', files: ['src/life.ts'] });
  round.wait(40);

  expect(recap(round.start, round.events, round.now, () => true)).toEqual({
    templates: ['ping-pong'],
    played: 75_000,
    timeline: [
      { color: 'red', length: 10_000 },
      { color: 'green', length: 5000 },
      { color: 'red', length: 20_000 },
      { color: 'broken', length: 40_000 },
    ],
    handovers: 2,
    timeInRed: { typical: 10_000, longest: 60_000 },
    reverts: 1,
    refactorings: 0,
    tests: ['b', 'a'],
    questions: ['Why?'],
  });
});

test('the timeline covers all of the time played, and no pause', () => {
  fc.assert(
    fc.property(inputs, (all) => {
      const [round, clock] = [new Replay({}, 10), new Countdown(600)];
      const played = all.reduce<number>((sum, input) => sum + clock.follow(input, round), 0);
      const { timeline } = recap(round.start, round.events, round.now, () => true);
      expect(timeline.reduce((sum, { length }) => sum + length, 0)).toBe(played * 1000);
    }),
  );
});

test('what is not written yet is no test', () => {
  const round = new Replay();
  round.save({ failing: ['./life is not written yet'], isUnwritten: true });
  round.save({ passing: ['a'] });
  round.save({ passing: ['a'] });
  expect(recap(round.start, round.events, round.now, () => true)).toMatchObject({
    tests: ['a'],
    refactorings: 1,
  });
});
