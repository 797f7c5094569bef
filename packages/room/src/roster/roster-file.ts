import { basename } from 'node:path';
import { followRoster, readRoster, type Retreat, type Roster, type Sheet } from '@kata/retreat';
import { BadInput, decode, readUserFile } from '@kata/store';
import Papa from 'papaparse';
import { maxRows, tooLong, unreadable } from './limits.ts';
import { readWorkbook } from './workbook.ts';

export async function readRosterFile(path: string): Promise<Roster> {
  const bytes = readUserFile(path, 'roster', 5);
  const isZip = bytes.subarray(0, 4).equals(Buffer.from('PK\x03\x04'));
  const name = basename(path);
  return isZip ? readWorkbook({ name, bytes }) : readRoster(textSheets(bytes, name));
}

export const withRoster = (retreat: Retreat, { people, leftOut }: Roster): Retreat =>
  followRoster({ ...retreat, people, leftOut });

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
