import {
  copyFileSync,
  mkdirSync,
  readlinkSync,
  renameSync,
  statSync,
  symlinkSync,
  utimesSync,
} from 'node:fs';
import { resolve } from 'node:path';
import { look, removeFile, removeTree, unlessGone, walk, whenFree } from '@kata/store';
import { respell } from './spelling.ts';

interface CopyOptions {
  readonly overwrite: boolean;
  /** A spare path on the same disk, so that a kill leaves no half file under a file's own name. */
  readonly draft: string;
  readonly except?: (path: string) => boolean;
}

/** Copies all that a folder holds into another, a link as a link. A socket or pipe holds no work, and is left out. */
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
    if (isInTheWay(path) && !(stats.isFile() && look(to)?.isFile())) removeTree(to);
    respell(to);
    if (stats.isDirectory()) mkdirSync(to, { recursive: true });
    else if (stats.isSymbolicLink()) copyLink(from, to);
    else if (stats.isFile()) {
      removeFile(draft);
      whenFree(() => copyFileSync(from, draft));
      // A build goes by the order of the dates.
      if (stats.mode & 0o200) whenFree(() => utimesSync(draft, stats.atime, stats.mtimeMs / 1000));
      whenFree(() => renameSync(draft, to));
    }
  }
}

/** On Windows, only a junction can be made without admin rights. Elsewhere the kind is ignored. */
function copyLink(from: string, to: string): void {
  const isFolder = process.platform === 'win32' && unlessGone(() => statSync(from))?.isDirectory();
  symlinkSync(readlinkSync(from), to, isFolder ? 'junction' : 'file');
}
