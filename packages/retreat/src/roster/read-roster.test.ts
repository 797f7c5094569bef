import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { readRoster } from './read-roster.ts';

const sheet = (...rows) => ({ name: 'roster', rows: rows.map((row) => row.split('\t')) });
const read = (...rows) => readRoster([sheet(...rows)]).people;
const names = (...rows) => read(...rows).map(({ name }) => name);

describe('names', () => {
  test.each([
    ['a bare list', ['Ada Lovelace', 'Alan Turing']],
    ['a list under a title', ['Coderetreat 2026', '', 'Ada Lovelace', ' Alan  Turing ']],
    ['a list with a note', ['\tAda Lovelace\tcomes late', '\tAlan Turing']],
    ['a numbered list', ['1. Ada Lovelace', '2. Alan Turing']],
    ['a list of addressees', ['Ada Lovelace <ada@example.org>,', 'Alan Turing (alan@example.org)']],
    ['invisible marks', ['\u202aAda Lovelace\u202c', 'Alan\vTuring\x07']],
    ['a header in capitals', ['NAME', 'Ada Lovelace', 'Alan Turing']],
    ['a title that could be a header', ['Participants', 'Name', 'Ada Lovelace', 'Alan Turing']],
    ['a question', ['Timestamp\tWhat is your name?', '1\tAda Lovelace', '2\tAlan Turing']],
    [
      'a question about names',
      ['Who\tMay we print your name?', 'Ada Lovelace\tYes', 'Alan Turing\tNo'],
    ],
    ['other names', ['Company name\tName', 'Acme\tAda Lovelace', 'Acme\tAlan Turing']],
    ['an anonymous form', ['Name\tYour name', '\tAda Lovelace', '\tAlan Turing']],
    ['two columns', ['last_name\tFirstName', 'Lovelace\tAda', 'Turing\tAlan']],
    ['Name and Surname', ['Name\tSurname', 'Ada\tLovelace', 'Alan\tTuring']],
    ['Name and Vorname', ['Name\tVorname', 'Lovelace\tAda', 'Turing\tAlan']],
    [
      'a ticket called Attendee',
      ['Name\tTicket', 'Ada Lovelace\tAttendee', 'Alan Turing\tAttendee'],
    ],
    ['a repeated header and a total', ['Name', 'Ada Lovelace', 'Name', 'Alan Turing', 'Total: 2']],
  ])('from %s', (_, rows) => {
    expect(names(...rows)).toEqual(['Ada Lovelace', 'Alan Turing']);
  });

  test.each(['Sum, Count, Jo', 'Sum;Count;Jo', 'Sum\tCount\tJo'])('may be the line %j', (line) => {
    expect(names(line)).toEqual(['Sum', 'Count', 'Jo']);
  });

  test('may be one line under a heading', () => {
    expect(names('Participants:', 'Ada, Bo, Cy')).toEqual(['Ada', 'Bo', 'Cy']);
  });

  test('may be Sum or Count', () => {
    expect(names('Name\tExperience', 'Sum\t3', 'Count\t1', 'Count: 2')).toEqual(['Sum', 'Count']);
  });

  test('may hold punctuation', () => {
    expect(names('Lovelace, Ada', "Robert'); --", '<b>Al</b>')).toEqual([
      'Lovelace, Ada',
      "Robert'); --",
      '<b>Al</b>',
    ]);
  });

  test('come from the sheet that has them', () => {
    const { people } = readRoster([sheet('Read me first'), sheet('Name', 'Ada')]);
    expect(people).toEqual([{ name: 'Ada' }]);
  });

  test('a title, empty rows, letter case and the order of columns change nothing', () => {
    const table = [
      ['Name', 'E-mail', 'Experience', 'Laptop'],
      ['Ada', 'ada@example.org', '2.5', 'yes'],
      ['Alan', 'alan@example.org', '', 'no'],
    ];
    const order = fc.shuffledSubarray([0, 1, 2, 3], { minLength: 4 });
    const above = fc.subarray(['Attendees', '', 'Saturday\t\t\t']);
    fc.assert(
      fc.property(order, above, fc.boolean(), fc.nat(3), (order, above, shouts, gap) => {
        const [header, ...people] = table.map((row) =>
          order.map((column) => row[column]).join('\t'),
        );
        const rows = [shouts ? header.toUpperCase() : header, ...people].toSpliced(gap, 0, '\t\t');
        expect(read(...above, ...rows)).toEqual([
          { name: 'Ada', years: 2.5, laptop: true },
          { name: 'Alan', laptop: false },
        ]);
      }),
    );
  });
});

test.each([
  ['2.5', 2.5],
  ['2,5', 2.5],
  ['2½', 2.5],
  ['1.2E+01', 12],
  ['3 yrs', 3],
  ['about 3 Years', 3],
  ['18 months', 1.5],
  ['1 year 6 months', 1.5],
  ['3-5', 4],
  ['10+', 10.01],
  ['less than a year', 0.99],
  ['None', 0],
  ['Senior', 8],
  ['n/a', undefined],
])('experience of "%s" is %s years', (cell, years) => {
  expect(read('Name\tHow much coding experience?', `Ada\t${cell}`)[0].years).toBe(years);
});

test.each([
  ['Laptop', 'Yes, a Mac', true],
  ['Laptop', 'x', true],
  ['Laptop', 'Yes/Mac', true],
  ['Laptop', 'FALSE', false],
  ['Laptop', '', false],
  ['Bringing a laptop? (yes/no)', 'Y', true],
  ['Do you need a laptop?', 'yes', false],
  ['I have no laptop', 'x', false],
  ['Brauchst du einen Laptop?', 'Ja', false],
  ['Can you bring a laptop? No worries if not', 'Yes', true],
  ['Can you bring a laptop if needed?', 'Yes', true],
  ['If needed, can you bring a laptop?', 'Yes', true],
  ['Can you bring a laptop - no worries if not', 'Yes', true],
  ['Laptop - not required', 'Yes', true],
  ['Laptop, yes or no?', 'Yes', true],
  ['Will you bring a laptop with the tools you need?', 'Yes', true],
  ['Tick if you need a laptop', 'x', false],
  ['Should we provide a laptop?', 'Yes', false],
  ['Almost done? Do you need a laptop?', 'Yes', false],
  ['Do you need a laptop?', 'I will bring my own', true],
  ['Do you need a laptop?', 'I don’t have one', false],
  ['Laptop', 'I will have to borrow one', false],
  ['Laptop', 'I have no laptop', false],
  ['Each pair needs a laptop. Can you bring one?', 'I can’t', false],
])('under "%s", "%s" means %s', (heading, cell, laptop) => {
  expect(read(`Name\t${heading}`, `Ada\t${cell}`)[0].laptop).toBe(laptop);
});

test.each([
  [['Name', 'Ada', '', 'Alan', 'ADA'], 'roster, rows 2 and 5: both are "ADA".'],
  [['Ada\t3', 'Alan\t5'], 'no name column, and these rows are not just a name:\n  row 1: "Ada;3"'],
  [['Ada\tada@example.org', 'Alan\t'], 'no name column'],
  [['Alan', 'Ada, 3', 'Grace'], 'row 2: "Ada, 3"'],
  [['Experience', '3'], 'no name column'],
  [['ada@example.org', 'alan@example.org'], 'no name column'],
  [['Name\tExperience', 'Ada\t2\t5'], 'row 2: it has more cells than the header'],
  [[''], 'The roster is empty'],
])('%j is refused', (rows, message) => {
  expect(() => read(...rows)).toThrow(message);
});

test('every row that is left out is listed with its reason, and stops nobody', () => {
  const rows = [
    'Name\tStatus\tLaptop',
    'Ada\tCanceled\t?!',
    'Ada\tGoing\tx',
    'Bo\tWait list\tx',
    '# Cy\tGoing\tMac',
    'Total: 3',
    '\tGoing\tx',
  ];
  expect(readRoster([sheet(...rows)])).toMatchObject({
    people: [{ name: 'Ada' }],
    leftOut: [
      { row: 2, reason: 'its status is "Canceled"', person: { name: 'Ada' } },
      { row: 4, reason: 'its status is "Wait list"', person: { name: 'Bo', laptop: true } },
      { row: 5, reason: 'it starts with #', person: { name: 'Cy', laptop: true } },
      { row: 6, reason: 'it looks like a total' },
      { row: 7, reason: 'it has no name' },
    ],
  });
});

test('a language is read, but not a spoken one', () => {
  expect(read('Name\tSpoken language\tLanguage', 'Ada\tDutch\tGo', 'Bo\tDutch\t')).toEqual([
    { name: 'Ada', language: 'Go' },
    { name: 'Bo' },
  ]);
});

test('a roster has at most 500 people', () => {
  const crowd = Array.from({ length: 501 }, (_, n) => `Person ${n}`);
  expect(read(...crowd.slice(1))).toHaveLength(500);
  expect(() => read(...crowd)).toThrow('the limit is 500 people');
});
