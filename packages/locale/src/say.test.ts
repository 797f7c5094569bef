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
  ['day.round', 7, 'must be text'],
])('%s as %j is named, and left out', (key, message, fault) => {
  expect(checkMessages('pl', { ...polish.messages, [key]: message })).toEqual({
    locale: polish,
    faults: [expect.stringContaining(fault)],
  });
});
