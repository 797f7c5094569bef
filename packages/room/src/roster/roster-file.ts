import { basename } from 'node:path';
import {
  followRoster,
  readRoster,
  type Retreat,
  type Roster,
  type RosterChoices,
  type Sheet,
} from '@kata/retreat';
import { BadInput, decode, readUserFile } from '@kata/store';
import Papa from 'papaparse';
import { maxMegabytes, maxRows, tooLong, unreadable } from './limits.ts';
import { readWorkbook } from './workbook.ts';

export const readSheets = async (path: string): Promise<Sheet[]> =>
  sheetsIn(readUserFile(path, 'roster', maxMegabytes), basename(path));

export async function sheetsIn(bytes: Buffer, name: string): Promise<Sheet[]> {
  const isZip = bytes.subarray(0, 4).equals(Buffer.from('PK\x03\x04'));
  return isZip ? readWorkbook({ name, bytes }) : textSheets(bytes, name);
}

export const readRosterFile = async (path: string, choices?: RosterChoices): Promise<Roster> =>
  readRoster(await readSheets(path), choices);

/** Until a roster's names are known, the last people stay. */
export const withRoster = (retreat: Retreat, { people, leftOut }: Roster): Retreat =>
  people ? followRoster({ ...retreat, people, leftOut }) : retreat;

/** A title or a single column misleads a guess at the separator, so the header gets to decide. */
function textSheets(bytes: Buffer, name: string): Sheet[] {
  const text = decode(bytes)
    .replace(/^"?sep=.+/i, '')
    .replaceAll('\x1a', '');
  if (text.includes('\0')) throw new BadInput(unreadable(name));
  // A spreadsheet may save a million empty rows below the people.
  const isTooLong = text.split('\n').findLastIndex((line) => /[^\s,;]/.test(line)) >= maxRows;
  return ['\t', ';', ',', '|'].map((delimiter) => {
    const { data, errors } = Papa.parse<string[]>(text, {
      delimiter,
      newline: '\n',
      preview: maxRows,
    });
    const [fault] = errors.map(
      ({ row = 0 }) => `row ${row + 1}: a quote is out of place. Close it, or remove it.`,
    );
    return { name, rows: data, fault: isTooLong ? tooLong : fault };
  });
}
