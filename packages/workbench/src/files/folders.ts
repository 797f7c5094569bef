// None of these follows a link: a link is copied as a link, and deleted as a link.
import {
  chmodSync,
  copyFileSync,
  lstatSync,
  mkdirSync,
  readlinkSync,
  renameSync,
  rmdirSync,
  statSync,
  symlinkSync,
  type Stats,
} from 'node:fs';
import { resolve } from 'node:path';
import { removeFile, whenFree } from '@kata/store';
import { unlessGone, walk } from '@kata/toolchain';
import { respell } from './spelling.ts';

const look = (path: string): Stats | undefined => unlessGone(() => lstatSync(path));

interface CopyOptions {
  readonly overwrite: boolean;
  /** A spare path on the same disk, so that a kill leaves no half file under a file's own name. */
  readonly draft: string;
  readonly except?: (path: string) => boolean;
}

/** Copies all that a folder holds into another. A socket or pipe holds no work, and is left out. */
export function copyInto(target: string, source: string, options: CopyOptions): void {
  const { overwrite, draft, except } = options;
  function isInTheWay(path: string): boolean {
    const there = look(resolve(target, path));
    return there !== undefined && !(there.isDirectory() && path.endsWith('/'));
  }
  const isLeftOut = (path: string): boolean =>
    except?.(path) === true || (!overwrite && isInTheWay(path));

  mkdirSync(target, { recursive: true });
  for (const [path, stats] of walk(source, isLeftOut)) {
    const [from, to] = [resolve(source, path), resolve(target, path)];
    if (isInTheWay(path) && !(stats.isFile() && look(to)?.isFile())) remove(to);
    respell(to);
    if (stats.isDirectory()) mkdirSync(to, { recursive: true });
    else if (stats.isSymbolicLink()) copyLink(from, to);
    else if (stats.isFile()) {
      removeFile(draft);
      whenFree(() => copyFileSync(from, draft));
      whenFree(() => renameSync(draft, to));
    }
  }
}

/** On Windows, only a junction can be made without admin rights. Elsewhere the kind is ignored. */
function copyLink(from: string, to: string): void {
  const isFolder = process.platform === 'win32' && unlessGone(() => statSync(from))?.isDirectory();
  symlinkSync(readlinkSync(from), to, isFolder ? 'junction' : 'file');
}

/**
 * Empties a folder in place, because a terminal or an editor may be standing in it. The same goes
 * for each folder inside it that the next contents have too.
 */
export function empty(folder: string, next?: string, stays?: (path: string) => boolean): void {
  mkdirSync(folder, { recursive: true });
  makeWritable(folder);
  const folders: string[] = [];
  for (const [path, stats] of walk(folder, stays)) {
    if (stats.isDirectory()) makeWritable(resolve(folder, path));
    if (stats.isDirectory()) folders.unshift(path);
    else removeFile(resolve(folder, path));
  }
  for (const path of folders) {
    const coming = next === undefined ? undefined : look(resolve(next, path));
    // A folder that had to stay would keep out the file of its name, so there that is an error.
    if (coming?.isDirectory() === false) whenFree(() => rmdirSync(resolve(folder, path)));
    if (!coming) removeIfFree(resolve(folder, path));
  }
}

/** Every file goes. An empty folder may stay. */
export function remove(path: string): void {
  if (look(path)?.isDirectory()) {
    empty(path);
    removeIfFree(path);
  } else removeFile(path);
}

function removeIfFree(folder: string): void {
  try {
    rmdirSync(folder);
  } catch {
    // Something in it stays, or this is Windows and a terminal stands in it.
  }
}

/** A read-only folder keeps its files from being deleted. */
function makeWritable(folder: string): void {
  const { mode } = lstatSync(folder);
  if ((mode & 0o700) !== 0o700) chmodSync(folder, mode | 0o700);
}
