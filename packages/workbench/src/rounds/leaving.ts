// What becomes of the workbench's files when a round is left.
import { existsSync } from 'node:fs';
import { join } from 'node:path';
import { walk, type Store } from '@kata/store';
import { isInstalled, namedBy, readContent } from '@kata/toolchain';
import { ignoredIn } from '../files/ignored.ts';
import { isEditorSetting, isFolderNote } from '../files/not-code.ts';
import { filesOf, projectOf, type Round } from '../store/rounds.ts';
import type { Workbench } from '../workbench.ts';
import { nameOf } from './choose-language.ts';
import { contentOf } from './first-files.ts';
import { toolchainOf } from './toolchain-of.ts';

export type Stays = (path: string) => boolean;

/** Libraries and the pair's own editor settings outlive a round. There may be no network to fetch them again. */
export async function whatStays(workbench: Workbench, from?: Round, to?: Round): Promise<Stays> {
  const { folder, store } = workbench;
  const toolchain = from && to && nameOf(from) === nameOf(to) && (await toolchainOf(workbench, to));
  const [isLibrary, isIgnored] = toolchain
    ? [namedBy(toolchain.libraries), ignoredIn(folder, toolchain)]
    : [];
  return (path) => {
    if (isInstalled(join(folder, path))) return /^[^/]+\/?$/.test(path);
    if (!path.endsWith('/')) return isEditorSetting(path) && !isAsGiven(store, from, folder, path);
    // A library stays or goes as a whole.
    const parent = path.replace(/[^/]+\/$/, '');
    if (parent && isLibrary?.(parent)) return false;
    return Boolean(
      to &&
      isLibrary?.(path) &&
      isIgnored?.(path) &&
      !existsSync(join(filesOf(store, to.id), path)),
    );
  };
}

/** Whether a file in a folder is exactly as the kit wrote it at the start of a round. */
export function isAsGiven(
  store: Store,
  round: Round | undefined,
  folder: string,
  file: string,
): boolean {
  if (!round) return false;
  const given = contentOf(round, file) ?? readContent(join(projectOf(store, round.id), file));
  return given !== undefined && readContent(join(folder, file))?.bytes.equals(given.bytes) === true;
}

/** The files that would be deleted, and that the round's starter would not bring back. */
export const ownFiles = (
  { folder, store }: Workbench,
  round: Round | undefined,
  stays: Stays,
): string[] =>
  [...walk(folder, (path) => stays(path) || isFolderNote(path))].flatMap(([path, stats]) =>
    stats.isDirectory() || isAsGiven(store, round, folder, path) ? [] : [path],
  );

/** Whether the workbench is exactly the round's starter, or holds none of it and nothing else. */
export function isJustStarter(workbench: Workbench, round: Round, stays: Stays): boolean {
  const given = Object.keys(round.starter).filter((file) => !isEditorSetting(file));
  const isThere = (file: string): boolean => existsSync(join(workbench.folder, file));
  const isWholeOrGone = given.every(isThere) || !given.some(isThere);
  return isWholeOrGone && ownFiles(workbench, round, stays).length === 0;
}
