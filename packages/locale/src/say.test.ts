import fc from 'fast-check';
import { expect, test } from 'vitest';
import { checkMessages } from './check-messages.ts';
import { english } from './locale.ts';
import { sayIn } from './say.ts';

const polish = {
  tag: 'pl',
  messages: {
    'pegs.stuck':
      '{count, plural, one {# pionek} few {# pionki} many {# pionków} other {# pionka}}',
    'chat.group': 'Grupa {number}: {names}',
  },
};

test('plurals and lists are those of the language', () => {
  const say = sayIn(polish);
  expect([1, 2, 5, 22].map((count) => say('pegs.stuck', { count }))).toEqual([
    '1 pionek',
    '2 pionki',
    '5 pionków',
    '22 pionki',
  ]);
  expect(say('chat.group', { number: 1, names: ['Ada', 'Bo', 'Cy'] })).toBe(
    'Grupa 1: Ada, Bo i Cy',
  );
});

test('a message that a language lacks is said in English', () => {
  expect(sayIn(polish)('chat.paused', { minutes: 22 })).toBe(
    'The round is paused, with 22 minutes left.',
  );
});

test('a value stays text, whatever it holds', () => {
  fc.assert(
    fc.property(fc.string(), (title) => {
      expect(sayIn(english)('cards.title', { title })).toBe(`${title}: cards`);
    }),
  );
});

test.each([
  ['day.rund', 'Runda', 'is no message of the kit'],
  ['day.round', 'Runda {runda}', 'has {runda}'],
  ['day.round', 'Runda {round', 'not in the message format'],
  ['day.round', "L'{round}", 'Type ’'],
  ['day.round', 'Runda round', 'lacks {round}'],
  ['chat.paused', '{minutes, plural, jeden {# minuta} other {# minut}}', 'plural form "jeden"'],
  ['time', '{time}', 'writes {time}'],
  ['time', '{time, time, HH:mm}', 'writes {time}'],
  ['break.until', 'Wracamy o {time, time, short}', 'writes {time}'],
  ['replay.span', '{minutes, number, ::unit/minuta} {seconds}', 'not in the message format'],
  ['day.round', 7, 'must be text'],
])('%s as %j is named, and left out', (key, message, fault) => {
  expect(checkMessages('pl', { ...polish.messages, [key]: message })).toEqual({
    locale: polish,
    faults: [expect.stringContaining(fault)],
  });
});

test.each([
  ['time', '{time, time, short}'],
  ['day.round', '{round, selectordinal, one {#re} other {#e}} session'],
  ['chat.paused', '残り{minutes}分'],
])('%s may be written as %j', (key, message) => {
  expect(checkMessages('pl', { [key]: message }).faults).toEqual([]);
});

test('a message that is still empty is no mistake, and leaves room for another', () => {
  expect(checkMessages('pl', { ...polish.messages, 'day.round': '' })).toEqual({
    locale: polish,
    faults: [],
  });
});
