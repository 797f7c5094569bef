import { mkdirSync, mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { dirname, join } from 'node:path';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { kitFiles, type Secrets } from './kit-files.ts';
import { libraryFiles } from './library-files.ts';

const kit = {
  'README.md': '[Pairs](docs/pairs.md#files)',
  'package.json': '',
  'docs/pairs.md': '![A watcher](images/a%20watcher.svg "Title") Put `wifi.md` in your plan.',
  'docs/images/a watcher.svg': '',
  'packages/cli/src/run.ts': '',
  'katas/leap/README.md': '<img src="year.png">',
  'katas/leap/year.png': '',
  'katas/leap/src/index.ts': 'export const kata = {};',
  'katas/leap/starter/Makefile': '',
  'katas/leap/legacy/years.csv': '1900,no',
  'katas/templates/haiku/README.md': '',
  'katas/templates/haiku/example/life/adapter.ts': '',
  'katas/languages/perl/language.yaml': '',
  'katas/languages/perl/host/call.pl': '',
};

function inFolder<Result>(files: Record<string, string>, look: (root: string) => Result): Result {
  const root = mkdtempSync(join(tmpdir(), 'kata-pack-'));
  try {
    for (const [file, text] of Object.entries(files)) {
      mkdirSync(dirname(join(root, file)), { recursive: true });
      writeFileSync(join(root, file), text);
    }
    return look(root);
  } finally {
    rmSync(root, { recursive: true });
  }
}

const packed = (more: Record<string, string>, secrets: Partial<Secrets> = {}) =>
  inFolder({ ...kit, ...more }, (root) => kitFiles(root, { paths: [], guests: [], ...secrets }));
const justTheKit = Object.keys(kit).sort();

test("a host's own kata, template and language go in, with what their pages link to", () => {
  expect(packed({})).toEqual({ files: justTheKit, leftOut: [] });
});

test('a roster stays out, wherever it lies', () => {
  const folders = [...new Set(justTheKit.map(dirname))];
  const roster = fc.tuple(
    fc.constantFrom(...folders, 'katas', 'bin', '.vscode'),
    fc.constantFrom('a.csv', 'Sign-ups.CSV', 'b.tsv', 'people.txt', 'c.xlsx', 'd.ods'),
    fc.constantFrom('Ada\nGrace', 'Name,Email\nAlan,alan@example.com'),
  );
  fc.assert(
    fc.property(fc.array(roster, { minLength: 5 }), (rosters) => {
      const more = rosters.map(([folder, name, text]) => [`${folder}/${name}`, text] as const);
      const { files } = packed(Object.fromEntries(more), { guests: ['Ada', 'Grace'] });
      expect(files).toEqual(justTheKit);
    }),
    { numRuns: 20 },
  );
});

test("the day's files and anyone's code stay out, and those among the katas are named", () => {
  const among = ['katas/leap/cards.html', 'katas/leap/wifi.md', 'katas/old/src/index.ts'];
  const others =
    `day.yaml cards.html my-day.md docs/wifi.md docs/images/wifi.png packages/cli/day.md
    .kata/retreat.json .kata-spare/a.ts katas/workbench/README.md katas/leap/starter/.git/HEAD
    packages/cli/node_modules/.vite/a.js gilded-rose/package.json`.split(/\s+/);
  const more = Object.fromEntries([...among, ...others].map((file) => [file, '']));
  expect(packed(more)).toEqual({ files: justTheKit, leftOut: among });
});

test('a private file stays out even where it would belong, or a page links to it', () => {
  const more = { 'katas/leap/starter/names': '', 'katas/rose/README.md': '' };
  const paths = ['katas/leap/starter/names', 'katas/rose/', 'katas/leap/year.png'];
  expect(packed(more, { paths }).files).toEqual(justTheKit.filter((file) => file !== paths[2]));
});

test('libraries go without the caches beside them', () => {
  const libraries = ['.bin/vitest', '.modules.yaml', '.pnpm/a/node_modules/a/index.js'];
  const caches = ['.cache/kata/main.mjs', '.vite-temp/a.js', '.pnpm/a/node_modules/.cache/b', 'c'];
  const inModules = (names: string[]) => names.map((name) => `node_modules/${name}`);
  const files = Object.fromEntries(inModules([...libraries, ...caches]).map((file) => [file, '']));
  expect(inFolder(files, (root) => libraryFiles(root, ['package.json']))).toEqual(
    inModules(libraries),
  );
});
