import { describe, expect, test } from 'vitest';
import { go, next, play } from '../testing/play.ts';
import { parsePlan } from './plan-file.ts';

/** `c:30` is a round of 30 minutes. */
const planOf = (rounds, more = '') =>
  parsePlan(
    `${more}\nrounds: [${rounds.replaceAll(' ', ', ').replace(/(\w):(\d+)/g, '{ templates: $1, minutes: $2 }')}]`,
    'plan',
  );
const roundsIn = ({ rounds }) => rounds.flatMap(({ templates }) => templates).join(' ');
const edit = (before, script, after, answers = []) =>
  play(answers, { plan: planOf(after), from: play(script, { plan: planOf(before) }).retreat });

describe('an edit of the plan "a b c d", once round 2 is over', () => {
  test.each(['a b d', 'a b', 'a b d c', 'e b c d', 'a b c code-swap', 'a b e f g'])(
    'is taken as "%s"',
    (edited) => {
      expect(roundsIn(edit('a b c d', [go('2/break')], edited))).toBe(edited);
    },
  );

  test.each([
    ['b c d', 'Round 1 has started or is over'],
    ['a c d', 'Round 2 has started or is over'],
    ['a', 'Round 2 has started or is over'],
    ['e a b c d', 'Round 1 has started or is over'],
    ['a b code-swap d', 'The code of round 2 has been deleted'],
  ])('is not taken as "%s"', (edited, reason) => {
    const day = edit('a b c d', [go('2/break')], edited);
    expect([roundsIn(day), day.problem]).toEqual(['a b c d', expect.stringContaining(reason)]);
  });

  test('may delete a round that was dropped in the room', () => {
    const script = [{ type: 'drop-round', round: 1 }, go('3/break')];
    expect(edit('a b c d', script, 'b c d').problem).toBeUndefined();
  });
});

describe('a change to the third round', () => {
  const change = [{ type: 'templates', round: 3, templates: ['X'] }];

  test.each([
    ['a b c d', 'b c d', 'b X d'],
    ['a b c d', 'a b d', 'a b d'],
    ['a b c d', 'e a b c d', 'e a b X d'],
    ['a b c d', 'c a b d', 'X a b d'],
    ['a b c d', 'a b e d', 'a b X d'],
    ['a b a d', 'b a d', 'b X d'],
    ['a b c d', 'a b e d f', 'a b X d f'],
    ['a b c d', 'b e d', 'b X d'],
    ['a b c d', 'a e c:30', 'a e X'],
  ])('in "%s" makes the edit "%s" into "%s"', (before, after, expected) => {
    expect(roundsIn(edit(before, change, after))).toBe(expected);
  });

  test.each([
    ['a b e f d', 0, 'a b X f d'],
    ['a b e f d', 1, 'a b e X d'],
    ['a b e f d', undefined, 'a b e f d'],
    ['a e d', 0, 'a X d'],
    ['a b d e', undefined, 'a b d e'],
  ])('waits at the edit "%s", until the answer %s makes it "%s"', (after, choice, expected) => {
    const { question, ...waiting } = edit('a b c d', change, after);
    expect(roundsIn(waiting)).toBe('a b X d');
    const answer = {
      type: 'same-round',
      round: question.round,
      as: question.choices[choice]?.line ?? null,
    };
    expect(roundsIn(edit('a b c d', change, after, [answer]))).toBe(expected);
  });
});

describe('an edit that can be read in two ways', () => {
  const change = (round, template = 'X') => ({ type: 'templates', round, templates: [template] });

  /** Answers each question in turn with a round's new number, or with `null` for none. */
  function answered(before, script, after, numbers) {
    const asked = numbers.reduce(
      ({ retreat, question: { round, choices } }, number) => {
        const as = number && choices.find((choice) => choice.number === number).line;
        return play([{ type: 'same-round', round, as }], { plan: planOf(after), from: retreat });
      },
      edit(before, script, after),
    );
    return [roundsIn(asked), asked.question, asked.problem].filter(Boolean);
  }

  test.each([
    ['a b c d e', [change(4)], 'a c b e', [3], 'a c X e'],
    ['a b c d e', [change(4)], 'a c b e', [null], 'a c b e'],
    ['a b b d', [change(3)], 'a b d', [2], 'a X d'],
    ['a b b d', [change(2)], 'a b d', [null], 'a b d'],
    ['a b b d', [change(2)], 'a e b d f', [2], 'a X b d f'],
    ['a b b d', [change(3)], 'a e b d f', [3], 'a e X d f'],
    ['a b c d', [change(3)], 'a b e e d', [4], 'a b e X d'],
    ['a b c d', [change(2), change(3, 'Y')], 'a e f d', [null, 3], 'a e Y d'],
    ['a b c', [{ type: 'drop-round', round: 2 }, go('3/build')], 'a c e', [null], 'a c e'],
  ])('in "%s" after %j, "%s" with the answers %j is "%s"', (...row) => {
    expect(answered(...row)).toEqual([row.at(-1)]);
  });

  test('puts the day neither ahead nor behind while it waits', () => {
    expect(edit('a b c', [change(2)], 'a e f c').timetable.minutesBehind).toBe(0);
  });

  test('is no question where an equal round is over', () => {
    expect(answered('a a a', [go('2/break'), change(3)], 'a a', [])).toEqual(['a a']);
  });

  test('leaves a played round as it was, even after a wrong answer', () => {
    expect(answered('a b c', [go('1/break')], 'b c e', [3])).toEqual([
      'a b c',
      expect.stringContaining('Round 1 has started'),
    ]);
  });
});

test('a lunch that has started keeps its place, whatever the plan says', () => {
  const { retreat } = play([go('1/retrospective'), next], {
    plan: planOf('a b c', 'lunch: { after: 1 }'),
  });
  const { entries, left } = play([], {
    from: retreat,
    plan: planOf('a b c', 'lunch: { after: 2 }'),
  });
  expect([entries.map(({ id }) => id).join(' '), left]).toEqual([
    'welcome 1 lunch 2 3 closing',
    90,
  ]);
});

test('a twist that was chosen goes when its round gets another kata, and stays gone', () => {
  const choose = { type: 'twist', round: 1, twist: 'highlife' };
  const { retreat } = play([choose], { plan: planOf('twist') });
  const pegs = play([], { from: retreat, plan: planOf('twist', 'kata: pegs') });
  expect(pegs.rounds[0].twist).toBeUndefined();
  expect(play([], { from: pegs.retreat, plan: planOf('twist') }).rounds[0].twist).toBeUndefined();
});

test('in mid-day, an edit of other rounds leaves a chance twist alone, and so does a new day', () => {
  const twistIn = ({ rounds }) => rounds.at(-1).twistNumber;
  for (const after of ['a twist', 'a e b twist'])
    for (const later of [[], [{ type: 'new-day' }]])
      expect(twistIn(edit('a b twist', [go('1/break')], after, later))).toBe(3);
});
