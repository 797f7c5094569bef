import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { afterAll, expect, test } from 'vitest';
import { readRosterFile } from './roster-file.ts';
import { workbookOf } from '../testing/workbook-of.ts';

const folder = mkdtempSync(join(tmpdir(), 'rosters '));
afterAll(() => rmSync(folder, { recursive: true }));

async function read(contents) {
  writeFileSync(join(folder, 'roster.csv'), contents);
  return (await readRosterFile(join(folder, 'roster.csv'))).people;
}

const people = [
  { name: 'Zoë O’Neil', years: 2.5, laptop: true },
  { name: 'Šimon Lee', years: 10, laptop: false },
];
const csv = 'Name,Experience,Laptop\nZoë O’Neil,2.5,yes\nŠimon Lee,10,no\n';
const utf16 = () => Buffer.from(`\ufeff${csv}`, 'utf16le');

test.each([
  ['commas', csv],
  ['tabs', csv.replaceAll(',', '\t')],
  ['semicolons and decimal commas', csv.replaceAll(',', ';').replace('.', ',')],
  ['a separator hint', `sep=;\n${csv.replaceAll(',', ';')}`],
  ['a title with other separators', `Saturday; room 2; upstairs\n\n${csv}`],
  ['quotes', csv.replace(/[^,\n]+/g, '"$&"')],
  ['Windows line ends and a byte-order mark', `\ufeff${csv.replaceAll('\n', '\r\n')}`],
  ['a long tail of empty rows', csv + ',,\n'.repeat(20_000)],
  ['UTF-16', utf16()],
  ['big-endian UTF-16', utf16().swap16()],
  ['Windows-1252', Buffer.from(csv.replace('’', '\x92').replace('Š', '\x8a'), 'latin1')],
])('a roster with %s', async (_, contents) => {
  expect(await read(contents)).toEqual(people);
});

test('a workbook with a title, and notes on its first sheet', async () => {
  const workbook = fileURLToPath(new URL('../testing/roster.xlsx', import.meta.url));
  expect((await readRosterFile(workbook)).people).toEqual(people);
});

test.each([',', ';', '\t'])('unknown headings are found between %j', async (separator) => {
  const rows = ['Zapisy, sobota', 'Imię|Nazwisko|Staż', 'Anna|Nowak|2', 'Jan|Lis|3'];
  writeFileSync(join(folder, 'roster.csv'), rows.join('\n').replaceAll('|', separator));
  const { reading } = await readRosterFile(join(folder, 'roster.csv'));
  expect(reading.questions).toMatchObject([{ options: ['Imię', 'Nazwisko', 'Staż'] }]);
});

test('a list may have commas and nicknames in its names', async () => {
  expect(await read('Lovelace, Ada\nTuring, Alan "Prof"')).toEqual([
    { name: 'Lovelace, Ada' },
    { name: 'Turing, Alan "Prof"' },
  ]);
});

test.each([
  ['an open quote', 'Name,Notes\nAda,"late\nAlan,\n', 'roster.csv, row 2: a quote is out of place'],
  ['no name column', 'Ada,3\nAlan,5\n', 'row 1: "Ada,3"'],
  ['an old workbook', Buffer.from([0xd0, 0xcf, 0x11, 0xe0, 0, 0]), 'Save it as CSV UTF-8'],
  ['a torn workbook', 'PK\x03\x04 and no more', 'Save it as CSV UTF-8'],
  ['a value in the last cell', workbookOf({ A1: 'Ada', XFD1048576: 'x' }), 'more than 256 MB'],
  ['gigabytes packed into it', workbookOf({ A1: 'Ada' }, 3000), 'more than 256 MB'],
  ['one name in two cells', workbookOf({ A1: 'Ada', A3: 'Ada' }, 1), 'rows 1 and 3: both are'],
  ['someone far below the rest', `Ada${'\n'.repeat(20_000)}Alan`, 'the limit is 500 people'],
  ['more than 5 MB', Buffer.alloc(5 * 1024 * 1024 + 1), 'over the limit of 5 MB'],
])('a file with %s is refused', async (_, contents, message) => {
  await expect(read(contents)).rejects.toThrow(message);
});
