import { existsSync, statSync, writeFileSync } from 'node:fs';
import { sep } from 'node:path';
import { BadInput, readText } from '@kata/store';
import type { RoundRecap, Workbench } from '@kata/workbench';
import { asText } from '../terminal/as-text.ts';
import { dayAsMarkdown } from './day-as-markdown.ts';

/** It writes over no file but an earlier version of the same day. */
export function writeDay(workbench: Workbench, recaps: readonly RoundRecap[], file: string): void {
  const { folder, store, catalog } = workbench;
  if ([folder, store.folder].some((deleted) => file.startsWith(deleted + sep)))
    throw new BadInput(
      `${file} would be deleted with the code. Give --out a place outside the workbench and .kata.`,
    );
  const markdown = dayAsMarkdown(recaps, catalog.templates.all().templates);
  if (existsSync(file) && !(statSync(file).isFile() && isSameDay(readText(file), markdown)))
    throw new BadInput(
      `${file} exists, and is not this day's recap. Choose another name with \`pnpm kata:recap --all --out FILE\`.`,
    );
  writeFileSync(file, markdown);
  console.log(`Wrote the day, with your notes, to ${asText(file)}`);
}

const isSameDay = (old: string, markdown: string): boolean =>
  old === '' || old.split('\n')[0] === markdown.split('\n')[0];
