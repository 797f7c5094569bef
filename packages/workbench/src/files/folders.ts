import { copyFileSync, renameSync, type Stats } from 'node:fs';
import { chmod, lstat, mkdir, readlink, rm, rmdir, stat, symlink } from 'node:fs/promises';
import { join } from 'node:path';
import { removeFile, whenFree } from '@kata/store';
import { entriesOf } from './entries.ts';
import { respell } from './spelling.ts';

// None of these follows a link: a link is copied as a link, and deleted as a link.

const look = (path: string): Promise<Stats | undefined> => lstat(path).catch(() => undefined);

interface CopyOptions {
  readonly overwrite: boolean;
  /** A spare path on the same disk. */
  readonly draft: string;
  /** A name at the top of the folder that is left out. */
  readonly except?: string;
}

/** Copies all that a folder holds into another. A socket or pipe holds no work, and is left out. */
export async function copyInto(
  target: string,
  source: string,
  options: CopyOptions,
): Promise<void> {
  const { overwrite, draft, except } = options;
  await mkdir(target, { recursive: true });
  for (const [name, entry] of entriesOf(source, (each) => each === except)) {
    const [from, to] = [join(source, name), join(target, name)];
    const there = await look(to);
    if (there) {
      const merges = entry.isDirectory() && there.isDirectory();
      if (!merges && !overwrite) continue;
      if (!merges && !(entry.isFile() && there.isFile())) await remove(to);
      respell(to);
    }
    if (entry.isDirectory()) await copyInto(to, from, { overwrite, draft });
    else if (entry.isSymbolicLink()) await copyLink(from, to);
    else if (entry.isFile()) copyWhole(from, to, draft);
  }
}

/** On Windows, only a junction can be made without admin rights. Elsewhere the kind is ignored. */
async function copyLink(from: string, to: string): Promise<void> {
  const target = await stat(from).catch(() => undefined);
  await symlink(await readlink(from), to, target?.isDirectory() ? 'junction' : 'file');
}

/** A kill never leaves half a file under the file's own name. */
function copyWhole(from: string, to: string, draft: string): void {
  whenFree(() => copyFileSync(from, draft));
  whenFree(() => renameSync(draft, to));
}

/**
 * Empties a folder in place, because a terminal or an editor may be standing in it. The same goes
 * for each folder inside it that the next contents have too.
 */
export async function empty(folder: string, nextContents?: string, except?: string): Promise<void> {
  await mkdir(folder, { recursive: true });
  await makeWritable(folder);
  for (const [name, entry] of entriesOf(folder, (each) => each === except)) {
    const [path, next] = [join(folder, name), nextContents && join(nextContents, name)];
    const coming = next ? await look(next) : undefined;
    if (entry.isDirectory() && coming?.isDirectory()) await empty(path, next);
    else await remove(path);
    // A folder that had to stay would keep out the file of its name, so here that is an error.
    if (coming?.isDirectory() === false) await rm(path, { recursive: true, force: true });
  }
}

/** Every file goes. An empty folder may stay, since Windows deletes none that a terminal stands in. */
export async function remove(path: string): Promise<void> {
  try {
    await rm(path, { recursive: true, force: true });
  } catch {
    if ((await look(path))?.isDirectory()) {
      await empty(path);
      await rmdir(path).catch(() => undefined);
    } else removeFile(path);
  }
}

/** A read-only folder keeps its files from being deleted. */
async function makeWritable(folder: string): Promise<void> {
  const { mode } = await lstat(folder);
  if ((mode & 0o700) !== 0o700) await chmod(folder, mode | 0o700);
}
