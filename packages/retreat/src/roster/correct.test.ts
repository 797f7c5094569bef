import fc from 'fast-check';
import { expect, test } from 'vitest';
import { rosterChoicesSchema, uses } from './choices.ts';
import { correct } from './correct.ts';
import { readRoster } from './read-roster.ts';
import { parseCorrection, typeTarget } from './typed-correction.ts';

const sheetsOf = (rows) => [{ name: 'roster', rows: rows.map((row) => row.split('|')) }];
const read = (rows, choices = []) => readRoster(sheetsOf(rows), choices);
const names = (rows, choices) => read(rows, choices).people?.map(({ name }) => name);
const choose = (rows, typed, before = []) =>
  typed.reduce(
    (choices, text) =>
      correct(sheetsOf(rows), choices, parseCorrection(text, sheetsOf(rows), choices)),
    before,
  );

const polish = [
  'Nazwisko|Imię|Adres|Będę|Komputer|Staż',
  'Nowak|Anna|anna@example.org|tak|mam|12',
  'Wójcik|Jan|jan@example.org|nie|mam|3',
  'Lis|Anna|lis@example.org|tak|brak|1,5',
];
const explained = [
  ...['Imię=name', 'Nazwisko=last-name', 'Staż=experience'],
  ...['Będę=status', 'Będę:tak=coming', 'Będę:nie=not-coming'],
  ...['Komputer=laptop', 'Komputer:mam=laptop', 'Komputer:brak=no-laptop'],
];
const poles = [
  { name: 'Anna Nowak', years: 12, laptop: true },
  { name: 'Anna Lis', years: 1.5, laptop: false },
];

test('a table of unknown headings asks for the names, then for what may say who comes', () => {
  const asked = (count) =>
    read(polish, choose(polish, explained.slice(0, count))).reading.questions;
  expect(names(polish, [])).toBeUndefined();
  expect(asked(0)).toMatchObject([{ options: polish[0].split('|') }]);
  expect(asked(2)).toMatchObject([{ heading: 'Będę' }, { heading: 'Komputer' }]);
  expect(asked(4)).toMatchObject([{ answer: 'nie' }, { answer: 'tak' }, { heading: 'Komputer' }]);
  expect(asked(9)).toEqual([]);
  expect(read(polish, choose(polish, explained)).people).toEqual(poles);
});

test('a Japanese table under a title', () => {
  const rows = ['名簿', '氏名|出欠', '山田 花子|出席', '佐藤 太郎|欠席'];
  const typed = ['氏名=name', '出欠=status', '出欠:出席=coming', '出欠:欠席=not-coming'];
  expect(names(rows, choose(rows, typed))).toEqual(['山田 花子']);
});

test('a chosen column with the same name twice is asked about again', () => {
  const rows = ['Imię|Nr', 'Anna|11', 'Anna|12'];
  const [question] = read(rows, choose(rows, ['Imię=name'])).reading.questions;
  expect(question.text).toMatch(/both are "Anna"[^]*Which column/);
});

test('the first line of a list can be called its heading', () => {
  const rows = ['Imię', 'Anna', 'Jan'];
  expect(read(rows).reading.firstLine).toBe('Imię');
  expect(names(rows, choose(rows, ['Imię=name']))).toEqual(['Anna', 'Jan']);
});

const english = [
  'First name|Last name|Badge|Status|Laptop|Experience|Language',
  'Ada|Example|Countess|invited|yes|lots|TS please',
];

test.each([
  [['Status:invited=coming'], { name: 'Ada Example', laptop: true, language: 'TS please' }],
  [['Status=nothing', 'Laptop=nothing', 'Language=nothing', 'Badge=name'], { name: 'Countess' }],
  [
    ['status=nothing', 'Experience: lots = 18 months', 'Language:TS please=TypeScript'],
    { name: 'Ada Example', laptop: true, years: 1.5, language: 'TypeScript' },
  ],
])('%j corrects the reading', (typed, person) => {
  expect(read(english, choose(english, typed)).people).toEqual([person]);
});

test.each([
  ['Stat=status', 'no column "Stat". It has "First name"'],
  ['Status', 'neither COLUMN=MEANING nor'],
  ['Status=seat', 'Choose one of name, last-name'],
  ['Status:going=coming', 'has no answer "going"'],
  ['Status:invited=yes', 'Write coming or not-coming'],
  ['Experience:lots=many', 'Write a number of years or unknown'],
  ['Badge:Countess=coming', 'First say what it gives'],
])('%s is refused', (typed, message) => {
  expect(() => choose(english, [typed])).toThrow(message);
});

test('choices hold for the next export, whatever its order and case, and with a new column', () => {
  const choices = rosterChoicesSchema.parse(JSON.parse(JSON.stringify(choose(polish, explained))));
  const order = fc.shuffledSubarray([0, 1, 2, 3, 4, 5, 6], { minLength: 7 });
  fc.assert(
    fc.property(order, (order) => {
      const rows = polish.map((row, at) => {
        const cells =
          at === 0 ? [...row.toUpperCase().split('|'), 'Nr'] : [...row.split('|'), '77'];
        return order.map((column) => cells[column]).join('|');
      });
      expect(read(rows, choices).people).toEqual(poles);
    }),
  );
});

test('choices leave another roster alone, and outlast its own', () => {
  const [one, other] = [
    ['Name|Status|Town', 'Ada|invited|Rome'],
    ['Name|Status|Firm', 'Ada|invited|Acme'],
  ];
  const choices = choose(one, ['Status:invited=coming']);
  expect(names(other, choices)).toEqual([]);
  expect(names(one, choose(other, ['Firm=name'], choices))).toEqual(['Ada']);
});

test('any correction of a column can be taken back', () => {
  const heading = fc.constantFrom(...english[0].split('|'));
  fc.assert(
    fc.property(heading, fc.constantFrom(...uses), (heading, use) => {
      expect(choose(english, [`${heading}=${use}`, `${heading}=`])).toEqual([]);
    }),
  );
});

test('whatever the statuses are, nobody is seated by one that is asked about', () => {
  const status = fc.oneof(
    fc.constantFrom('Yes', 'No', '', 'Going'),
    fc.stringMatching(/^[a-z]{1,6}$/),
  );
  fc.assert(
    fc.property(fc.array(status, { minLength: 1 }), (statuses) => {
      const rows = ['Name|RSVP', ...statuses.map((each, at) => `P${at}|${each}`)];
      const { people, leftOut, reading } = read(rows);
      const asked = reading.questions.map(({ answer }) => answer);
      for (const { name } of people) expect(asked).not.toContain(statuses[Number(name.slice(1))]);
      expect(people.length + leftOut.length).toBe(statuses.length);
    }),
  );
});

test('the reading ties no answer to a row, and holds nothing of other columns', () => {
  const choices = choose(polish, explained);
  const [header, ...people] = polish;
  const { reading } = read(polish, choices);
  expect(read([header, ...people.toReversed()], choices).reading).toEqual(reading);
  expect(JSON.stringify([reading, choices])).not.toMatch(/@|Anna|Nowak/);
});

test('a heading is typed without what a shell would act on, and is still found', () => {
  const heading = 'Pay $5: "yes" = `ok`!';
  const rows = [`Name|${heading}`, 'Ada|Go'];
  const typed = typeTarget({ heading });
  expect(typed).not.toMatch(/["$`!]/);
  expect(read(rows, choose(rows, [`${typed}=language`])).people[0].language).toBe('Go');
});
