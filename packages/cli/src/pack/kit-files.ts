// What a hand-out holds. A file goes in only for a reason given here, since a roster can have any name.
import { join, posix } from 'node:path';
import { unescape } from 'node:querystring';
import { look, readText, walk } from '@kata/store';

const wholePath = (patterns: readonly string[]): RegExp =>
  new RegExp(`^(${patterns.join('|')})$`, 'i');

const kitsOwn = wholePath([
  String.raw`README\.md|CHANGELOG\.md|LICENSE|\.(gitattributes|gitignore|prettierignore|prettierrc\.json)`,
  String.raw`(package|knip|turbo|tsconfig(\.\w+)?)\.json|pnpm-(lock|workspace)\.yaml`,
  String.raw`eslint\.config\.js|vitest\.(config|setup)\.ts|\.dependency-cruiser(\.folders)?\.js`,
  String.raw`\.ci/run|\.github/workflows/[^/]+\.yml|\.vscode/(extensions|settings)\.json`,
  String.raw`bin/([^/]+\.js|copies-for-packing/(gitignore|pnpm-lock\.yaml))`,
  String.raw`katas/locales/[^/]+\.json`,
  String.raw`packages/[^/]+/.+\.(tsx?|js|json|css|yaml|xml)`,
  String.raw`packages/[^/]+/src/(.+/)?testing/.+`,
]);

/** In a kata, a template or a language, built in or the host's. */
const card =
  /^katas\/(templates\/|languages\/)?[^/]+\/((README|crib|properties|twists?[./])[^/]*\.md|(package|turbo)\.json)$/i;
/** What a round starts from, or shows as an example. It may be of any kind. */
export const material =
  /^katas\/([^/]+\/(starter|legacy|bug-hunt)|templates\/[^/]+\/example|languages\/[^/]+\/(starter|adapters))\//;
const program = /^katas\/(?:languages\/(?:[^/]+\/|[^/]+\.js$)|(?<kata>[^/]+)\/src\/)/;

const table = /\.(csv|tsv|txt)$/i;
const workbook = /\.(xls[xm]?|ods|numbers)$/i;
const document = /\.(md|html?|pdf|docx?|zip|tgz)$|\/[^./]+$/i;
const linkable = /^(docs|katas)\/.+\.(md|png|jpe?g|gif|svg|webp)$/i;
const link = /(?:\]\(<?|\]: +|\bsrc=["'])([^)>"'#\n]+?)(?=[)>"'#\n]| ["'])/g;
const emailAddress = /\w@[\w-]+\.\w/;

const neverEntered =
  /^(\.kata|\.kata-spare|katas\/workbench)\/$|(^|\/)(node_modules|dist|__pycache__|\.(git|turbo|venv|idea))\/$/;

export interface Secrets {
  /** Files, and folders with a `/` at their end, from the kit's folder. */
  readonly paths: readonly string[];
  readonly guests: readonly string[];
}

/** By their paths from the kit's folder. `leftOut` are those in `katas/`, which a host may miss. */
export function kitFiles(root: string, secrets: Secrets): { files: string[]; leftOut: string[] } {
  const read = (file: string): string => readText(join(root, file));
  const isPrivate = (file: string): boolean =>
    secrets.paths.some((path) => (path.endsWith('/') ? file.startsWith(path) : file === path));
  const listsGuests = (text: string): boolean =>
    emailAddress.test(text) || secrets.guests.filter((name) => text.includes(name)).length > 1;
  function hasLaws(kata: string): boolean {
    const index = `katas/${kata}/src/index.ts`;
    return look(join(root, index)) !== undefined && /\bkata\b/.test(read(index));
  }
  function belongs(file: string): boolean {
    if (kitsOwn.test(file) || card.test(file)) return true;
    if (workbook.test(file)) return false;
    if (material.test(file)) return !(table.test(file) && listsGuests(read(file)));
    const place = program.exec(file);
    if (!place || table.test(file) || document.test(file)) return false;
    return place.groups?.kata === undefined || hasLaws(place.groups.kata);
  }

  const all = [...walk(root, (path) => neverEntered.test(path))].filter(
    ([, stats]) => !stats.isDirectory(),
  );
  // A link could lead anywhere.
  const allowed = all.flatMap(([file, stats]) => (stats.isFile() && !isPrivate(file) ? file : []));
  const files = new Set(allowed.filter(belongs));
  // The manual is what the README leads to, and a card has its pictures. This loop sees what it adds.
  for (const page of files)
    for (const file of /\.md$/i.test(page) ? linksOf(page, read(page)) : [])
      if (linkable.test(file) && allowed.includes(file)) files.add(file);

  return {
    files: [...files].sort(),
    leftOut: all.flatMap(([file]) => (file.startsWith('katas/') && !files.has(file) ? file : [])),
  };
}

const linksOf = (page: string, text: string): string[] =>
  Array.from(text.matchAll(link), ([, target = '']) =>
    posix.join(posix.dirname(page), unescape(target)),
  );
