import fc from 'fast-check';
import { expect, test } from 'vitest';
import { Countdown, inputs } from '../testing/inputs.ts';
import { Replay } from '../testing/replay.ts';

const babySteps = () => new Replay({ rhythms: ['baby-steps'], thresholds: { step: 60_000 } }, 10);

test('a step starts at each green, and later saves do not extend it', () => {
  const round = babySteps();
  round.save({ color: 'red' });
  round.wait(50);
  round.save({ color: 'green' });
  expect(round.wait(50)).toEqual([]);
  round.save({ color: 'red' });
  expect(round.wait(9)).toEqual([]);
  expect(round.wait(1)).toEqual(['revert']);
});

test.each(['revert', 'take-back'] as const)('a step starts at each %s', (type) => {
  const round = babySteps();
  round.save({ color: 'red' });
  round.wait(70);
  round.record({ type, files: ['src/life.ts'] });
  round.save({ color: 'red', changes: [], cause: 'revert' });
  expect([round.wait(59), round.wait(1)]).toEqual([[], ['revert']]);
});

test("the first step starts with the round's clock", () => {
  const round = babySteps();
  expect(round.wait(200)).toEqual([]);
  round.record({ type: 'until', deadline: round.now + 600_000 });
  expect([round.wait(59), round.wait(1)]).toEqual([[], ['revert']]);
});

test('it reverts exactly when an egg timer would ring', () => {
  fc.assert(
    fc.property(inputs, (all) => {
      const [round, clock] = [babySteps(), new Countdown(600)];
      let timer = 60;
      for (const input of all) {
        timer -= clock.follow(input, round);
        if (input === 'green' || (input === 'wake' && timer <= 0)) timer = 60;
        expect(round.wait(0)).toEqual(timer <= 0 && !clock.stopped ? ['revert'] : []);
      }
    }),
  );
});
