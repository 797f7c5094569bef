import { expect, test } from 'vitest';
import { go, play, presence } from '../testing/play.ts';
import { nameQuestions } from './follow-roster.ts';
import { present } from './guests.ts';

const roster = (names) => names.split(', ').map((name) => ({ name }));
const morning = play([go('1/groups'), go('1/break'), presence('Alan', false)], {
  people: roster('Ada, Alan, Grace, Ken'),
});
const edit = (names, ...script) => play(script, { from: morning.retreat, people: roster(names) });
const here = ({ retreat }) => present(retreat).map(({ name }) => name);
const answer = (isSame) => ({ type: 'same-person', name: 'Allan', isSame });

test.each([
  ['Ada, Allan, Grace, Ken', ['Alan Allan']],
  ['Ada, Alan, Grace, Zoë', ['Ken Zoë']],
  ['Ada Lovelace, Allan, Grace, Ken, Zoë', ['Ada Ada Lovelace', 'Alan Allan']],
  ['Ada, ALAN, Grace, Ken, Zoë', []],
  ['Ada, Alan, Zoë, Lin', []],
])('the roster "%s" raises the questions %j', (names, expected) => {
  const questions = nameQuestions(edit(names).retreat);
  expect(questions.map(({ formerName, name }) => `${formerName} ${name}`)).toEqual(expected);
});

test('someone who may be absent gets no seat until the answer', () => {
  expect(here(edit('Ada, Allan, Grace, Ken'))).not.toContain('Allan');
  expect(here(edit('Ada, Allan, Grace, Ken', answer(false)))).toContain('Allan');
});

test('a corrected name keeps its absence and its partners', () => {
  const corrected = edit('Ada, Allan, Grace, Ken', answer(true));
  expect(here(corrected)).not.toContain('Allan');
  expect(corrected.groups.join(' ')).toBe(morning.groups.join(' ').replace('Alan', 'Allan'));
  expect(nameQuestions(corrected.retreat)).toEqual([]);
});

test('a name that is put back is the same person again', () => {
  const { retreat } = edit('Ada, Allan, Grace, Ken');
  const restored = play([], { from: retreat, people: roster('Ada, Alan, Allan, Grace, Ken') });
  expect([here(restored), nameQuestions(restored.retreat)]).toEqual([
    ['Ada', 'Allan', 'Grace', 'Ken'],
    [],
  ]);
});

test('an undo leaves the roster as its file has it', () => {
  expect(here(edit('Ada, Alan, Grace, Ken, Zoë', { type: 'undo' }))).toEqual([
    'Ada',
    'Alan',
    'Grace',
    'Ken',
    'Zoë',
  ]);
});

test.each(['Alan', 'Grace'])(
  'a new name for %s that is saved half typed is asked about',
  (name) => {
    const { retreat } = ['B', 'Bo', 'Bob'].reduce(
      (day, typed) =>
        play([], {
          from: day.retreat,
          people: roster('Ada, Alan, Grace, Ken'.replace(name, typed)),
        }),
      morning,
    );
    expect(nameQuestions(retreat)).toMatchObject([{ formerName: name, name: 'Bob' }]);
  },
);
