import { parentPort, workerData } from 'node:worker_threads';
import { maxCellLength, type Sheet } from '@kata/retreat';
import readSheets from 'read-excel-file/node';
import { maxRows, tooLong } from './limits.ts';
import type { Workbook } from './workbook.ts';

parentPort?.postMessage(await sheetsOf(workerData as Workbook));

async function sheetsOf({ name, bytes }: Workbook): Promise<Sheet[]> {
  const sheets = await readSheets(Buffer.from(bytes));
  return sheets.map(({ sheet, data }) => ({
    name: sheets.length > 1 ? `${name}, sheet "${sheet}"` : name,
    // The library fills even an empty row up to the widest, which is not worth sending.
    rows: data
      .slice(0, maxRows)
      .map((row) => (row.some((cell) => cell !== null) ? row : []))
      .map((row) => row.map((cell) => String(cell ?? '').slice(0, maxCellLength))),
    fault: data.length > maxRows ? tooLong : undefined,
  }));
}
