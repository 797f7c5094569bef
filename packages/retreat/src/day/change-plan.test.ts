import { describe, expect, test } from 'vitest';
import { at, go, next, play } from '../testing/play.ts';

const drop = (round) => ({ type: 'drop-round', round });
const add = (after) => ({ type: 'add-round', after });
const restore = (id) => ({ type: 'restore-round', round: id });
const change = (round, template) => ({ type: 'templates', round, templates: [template] });

/** The day from the slot that it is in. */
const ahead = (time, ...script) => {
  const { timetable } = play(script, { now: at(time) });
  return timetable.slots
    .slice(timetable.now)
    .map(({ time, kind, round }) => `${time} ${round?.templates[0] ?? kind}`)
    .join(', ');
};

describe('around lunch', () => {
  test('dropping the round that is about to start brings lunch forward, whole', () => {
    expect(ahead('11:25', go('3/limits'), drop(3))).toBe(
      '11:25 lunch, 12:55 ping-pong, 14:00 mob, 15:05 closing, 15:50 end',
    );
  });

  test('a break goes on when the round after it is dropped', () => {
    const { current, left } = play([go('2/retrospective'), next, 1, drop(3)]);
    expect([current.id, left]).toEqual(['2/break', 4]);
  });

  test('a new round lands where it was put', () => {
    expect(ahead('11:25', go('3/limits'), add(3))).toMatch(
      /^11:25 baby-steps, 12:30 free, 13:30 lunch/,
    );
  });

  test('a dropped round comes back until lunch has started', () => {
    const dropped = [go('3/limits'), drop(3)];
    expect(ahead('11:25', ...dropped, restore('3'))).toBe(ahead('11:25', go('3/limits')));
    expect(() => play([...dropped, { type: 'restart-clock' }, restore('3')])).toThrow(
      'Lunch has started or is over',
    );
  });

  test('no round can be added before a lunch that has started', () => {
    expect(() => play([go('3/retrospective'), next, add(3)])).toThrow('Lunch has started');
  });
});

describe('around the closing', () => {
  test('dropping the last round starts the closing now', () => {
    expect(ahead('15:30', go('5/limits'), drop(5))).toBe('15:30 closing, 16:15 end');
  });

  test('one more round comes next, and the closing follows it', () => {
    expect(ahead('15:30', go('closing'), add(5))).toBe('15:30 free, 16:35 closing, 17:20 end');
  });
});

test('a round keeps its groups when one before it is dropped', () => {
  const { retreat, groups } = play([go('3/groups')]);
  expect(play([go('1/limits'), drop(2), go('3/build')], { from: retreat }).groups).toEqual(groups);
});

test('a change is refused once the round is over, or its code is gone', () => {
  expect(() => play([go('1/delete'), change(1, 'mob')])).toThrow('Round 1 is over');
  expect(() => play([go('1/break'), change(2, 'code-swap')])).toThrow('has been deleted');
  expect(() => play([go('1/groups'), next, drop(1)])).toThrow('has started');
  expect(() => play([1, 1, 1, 1, 1].map(drop))).toThrow('at least one round');
});
