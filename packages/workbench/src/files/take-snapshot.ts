import { realpathSync, statSync, type Stats } from 'node:fs';
import { dirname, join, resolve } from 'node:path';
import { BadInput, entriesOf, isWithin } from '@kata/store';
import { isInstalled, namedBy, readContent } from '@kata/toolchain';
import type { Content, Problem, Toolchain } from '@kata/toolchain';
import { findIgnoredTests, ignoredIn } from './ignored.ts';
import { isNotCode } from './not-code.ts';
import { limits, Snapshot } from './snapshot.ts';

interface Source {
  readonly folder: string;
  readonly toolchain: Toolchain;
  /** What a message calls the folder. */
  readonly name?: string;
}

/** Reads the workbench, and tells of each folder just before it looks inside. */
export function takeSnapshot(
  { folder: root, toolchain, name = 'The workbench' }: Source,
  onFolder?: (path: string) => void,
): Snapshot {
  const [isOutput, isLibrary] = [ignoredIn(root, toolchain), namedBy(toolchain.libraries)];
  const contents = new Map<string, Content>();
  const [folders, ignored]: [string[], string[]] = [[''], []];
  let [size, problem]: [number, Problem?] = [0];

  for (const folder of folders) {
    onFolder?.(resolve(root, folder));
    for (const [entry, own] of entriesOf(join(root, folder))) {
      const whole = join(root, folder, entry);
      const stats = own.isSymbolicLink() ? targetOf(whole) : own;
      const isFolder = stats?.isDirectory() === true;
      const path = folder + entry + (isFolder ? '/' : '');
      if (isNotCode(path)) continue;
      if (isOutput(path) || (isFolder && isInstalled(whole))) ignored.push(path);
      else if (!stats || (own.isSymbolicLink() && !staysInside(root, whole)))
        problem ??= badLink(folder + entry);
      else if (isFolder) folders.push(path);
      else if ((size += stats.size) > limits.megabytes * 2 ** 20)
        throw tooMuch(name, `${limits.megabytes} MB`);
      else {
        const content = readContent(whole, stats);
        if (content) contents.set(path, content);
      }
      if (Math.max(contents.size, folders.length) > limits.files)
        throw tooMuch(name, `${limits.files} files or folders`);
    }
  }

  const libraries = ignored.filter((path) => isLibrary(path) || toolchain.mayNeed?.(path));
  const output = ignored.filter((path) => !libraries.includes(path));
  const project = {
    // A build may count on a folder of its output being there.
    folders: [...folders, ...output.filter((path) => path.endsWith('/'))],
    libraries,
    isIgnored: (path: string) =>
      isOutput(path) ||
      isNotCode(path) ||
      /(^|\/)(node_modules|\.venv)\//.test(path) ||
      libraries.some((each) => each.endsWith('/') && path.startsWith(each)),
  };
  problem ??= findIgnoredTests(root, output, toolchain);
  return new Snapshot(toolchain, contents, project, problem);
}

function targetOf(link: string): Stats | undefined {
  try {
    return statSync(link);
  } catch {
    return undefined;
  }
}

/** A link to a folder that holds it would be followed without end. */
function staysInside(root: string, link: string): boolean {
  const target = realpathSync(link);
  return isWithin(realpathSync(root), target) && !isWithin(target, realpathSync(dirname(link)));
}

const badLink = (file: string): Problem => ({
  file,
  message: `${file} is a link that leads out of the workbench, in a circle or nowhere. Put a copy in its place, or delete it.`,
});

const tooMuch = (name: string, limit: string): BadInput =>
  new BadInput(
    `${name} holds more than ${limit}, which is the limit. Move out what is not your code, or name it in .gitignore.`,
  );
