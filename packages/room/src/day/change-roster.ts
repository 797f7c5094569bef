import { mkdir, mkdtemp, readdir, writeFile } from 'node:fs/promises';
import { basename, dirname, join } from 'node:path';
import { correct, readRoster, type Correction, type Reading, type Roster } from '@kata/retreat';
import { BadInput, removeTree } from '@kata/store';
import { readSheets, sheetsIn, withRoster } from '../roster/roster-file.ts';
import type { StoredRetreat } from './stored-retreat.ts';

export interface RosterInUse {
  /** The file's name. */
  readonly name: string;
  /** It was chosen in the view, so an edit of the original does not show. */
  readonly isCopy: boolean;
  /** Left out while the file cannot be read. */
  readonly reading?: Reading;
}

export const rosterInUse = (stored: StoredRetreat, file: string, roster?: Roster): RosterInUse => ({
  name: basename(file),
  isCopy: dirname(dirname(file)) === stored.rosterCopies,
  reading: roster?.reading,
});

export async function correctRoster(
  stored: StoredRetreat,
  corrections: readonly Correction[],
): Promise<void> {
  await stored.change(async (retreat) => {
    if (!retreat.files.roster) throw new BadInput('There is no roster yet. Choose a file.');
    const sheets = await readSheets(retreat.files.roster);
    const rosterChoices = corrections.reduce(
      (choices, each) => correct(sheets, choices, each),
      retreat.rosterChoices ?? [],
    );
    return withRoster({ ...retreat, rosterChoices }, readRoster(sheets, rosterChoices));
  });
}

/** Each copy gets a new folder, so the old roster is whole until the day names the new one. */
export async function replaceRoster(
  stored: StoredRetreat,
  givenName: string,
  bytes: Buffer,
): Promise<void> {
  const name = fileNameFor(givenName);
  // Any text can be read as a list of names, and a drop is easily the wrong file.
  if (/\.(ya?ml|json|html?|svg|rtf|ics)$/i.test(name))
    throw new BadInput(`${name} is no roster. Choose a CSV, an .xlsx or a list of names.`);
  const sheets = await sheetsIn(bytes, name);
  await stored.change(async (retreat) => {
    const roster = readRoster(sheets, retreat.rosterChoices);
    if (roster.people?.length === 0 && roster.leftOut.length === 0)
      throw new BadInput(`${name} has nobody in it. Check that it is the right file.`);
    await mkdir(stored.rosterCopies, { recursive: true });
    const file = join(await mkdtemp(join(stored.rosterCopies, 'copy-')), name);
    await writeFile(file, bytes);
    return withRoster({ ...retreat, files: { ...retreat.files, roster: file } }, roster);
  });
  await removeOldCopies(stored);
}

/** Under the day's lock, since another page may be in the middle of storing one. */
async function removeOldCopies(stored: StoredRetreat): Promise<void> {
  await stored.change(async (retreat) => {
    const folders = (await readdir(stored.rosterCopies)).map((each) =>
      join(stored.rosterCopies, each),
    );
    for (const folder of folders)
      if (folder !== dirname(retreat.files.roster ?? '')) removeTree(folder);
    return retreat;
  });
}

/** A name that every disk takes, and that leads to no other folder. */
const fileNameFor = (name: string): string =>
  name
    .slice(-60)
    .replace(/[^\p{L}\p{M}\p{N} .()-]/gu, '_')
    .replace(/^[. ]+|[. ]+$/g, '') || 'roster';
