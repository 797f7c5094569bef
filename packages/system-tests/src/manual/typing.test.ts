import { readdirSync } from 'node:fs';
import { isDeepStrictEqual } from 'node:util';
import { describe, expect, test } from 'vitest';
import { startRoom } from '../testing/browser.ts';
import { Pair } from '../testing/pair.ts';
import { argumentsOf, hasPowerShell, typeEverywhere } from '../testing/shells.ts';

const pair = new Pair();
const { kit } = pair;

const all = (text: string, pattern: RegExp) => Array.from(text.matchAll(pattern), ([, it]) => it!);

const filesIn = (folder: string): string[] =>
  readdirSync(kit.path(folder), { withFileTypes: true })
    .filter(({ name }) => !/^(node_modules|testing|dist|\..*)$|\.test\./.test(name))
    .flatMap((each) =>
      each.isDirectory() ? filesIn(`${folder}/${each.name}`) : `${folder}/${each.name}`,
    );
const textOf = (names: RegExp) =>
  filesIn('.')
    .filter((file) => names.test(file))
    .map((file) => kit.read(file))
    .join('\n');

/** Whole lines, and code in a sentence. A script or an option on its own follows a `pnpm`. */
const commandsIn = (text: string) => [
  ...all(text, /^ *((?:npx|p?npm)(?:\.cmd)? .*?)(?: +#.*)?$/gm).filter((it) => !it.endsWith('.')),
  ...all(text, /`((?:npx|p?npm)(?:\.cmd)? [^`\n]+)`/g),
  ...all(text, /`((?:kata:\w+|--[a-z-]+|test -\S+) [^`\n]+)`/g).map((rest) => `pnpm ${rest}`),
];

/** `[--all]` stands for `--all`, and `FILE…` for `FILE`. */
const inPages = () =>
  commandsIn(textOf(/\.md$/)).map((command) => command.replace(/[[\]…]/g, '').trim());

function inSource() {
  const source = textOf(/^\.\/(bin|katas|packages)\/(?!benchmarks|scratch).*\.(js|tsx?|yaml)$/)
    .replace(/^\s*(\/\/|\/?\*).*/gm, '')
    .replace(/\$\{(?:hint|workbench\.hint|kataCommand)\(['`](.*?)['`]\)\}/g, '`pnpm $1`')
    .replace(/\$\{(npx|npm)(\(\))?\}/g, '$1')
    .replace(/\$\{[^{}]*\}/g, 'value')
    .replaceAll('\\`', '`');
  return [
    ...all(source, /`((?:npx|pnpm|npm install) [\w-][^`\n]*)`/g),
    ...all(source, /\\n {2}(npx [^\\`]+)/g),
  ];
}

async function inHelpOf(command: string): Promise<string[]> {
  const help = await pair.run(`${command} --help`);
  const found = commandsIn(help);
  expect(found, command).not.toEqual([]);
  for (const name of all(help, /^ {2}(\w+) \[options\]/gm))
    found.push(...(await inHelpOf(`${command} ${name}`)));
  return found;
}

async function inHelpTexts() {
  const scripts = all(kit.read('package.json'), /"([\w:]+)": "node bin\/kata\.js /g);
  const found = [];
  for (const script of scripts) found.push(...(await inHelpOf(script)));
  return found;
}

const plan = `rounds:
  - { templates: baby-steps twist, set: { step: "1,5 min" } }
`;

async function onCards() {
  kit.write('day.yaml', plan);
  await pair.run('kata:cards');
  return all(kit.read('cards.html'), /<code>((?:npx|p?npm) .*?)<\/code>/g).map((command) =>
    command.replaceAll('&quot;', '"'),
  );
}

async function onProjector() {
  kit.write('day.yaml', plan);
  const { url } = await startRoom(kit);
  const { commands } = await (await fetch(new URL('/views/projector', url))).json();
  return Object.values(commands);
}

async function inMessages() {
  await pair.run('kata:new free');
  pair.write({ 'src/life (copy).test.ts': '' });
  const refused = await kit.run(['kata:run', 'src/life (copy).test.ts']);
  const notAPair = await kit.run(['kata:new', '--pair', 'Ada Grace']);
  return [...commandsIn(refused.stderr), `pnpm kata:new ${/--pair \S+"/.exec(notAPair.stderr)}`];
}

/** What arrives in place of the arguments that were meant, by command and shell. */
function garbled(commands: string[]) {
  const found = {};
  for (const [shell, arrived] of Object.entries(typeEverywhere(commands)))
    for (const [index, command] of commands.entries())
      if (!isDeepStrictEqual(arrived[index], argumentsOf(command)))
        found[command] = { ...found[command], [shell]: arrived[index] };
  return found;
}

const canRun = process.platform !== 'win32' && (hasPowerShell || Boolean(process.env.CI));
if (!canRun) console.warn('Typing the commands needs sh and pwsh, so that test is skipped.');

describe.runIf(canRun)('in sh, PowerShell and cmd', () => {
  test('every command that the kit shows arrives as it is meant', async () => {
    const shown = [];
    for (const find of [inPages, inSource, inHelpTexts, onCards, onProjector, inMessages]) {
      const found = await find();
      expect(found.length, find.name).toBeGreaterThan(1);
      shown.push(...found);
    }
    expect(garbled([...new Set(shown)])).toEqual({});
  }, 180_000);

  test('a bare comma, a caret and a bare star do not', () => {
    expect(
      garbled([
        'pnpm --pair Ada,Grace',
        'pnpm 2^60',
        'pnpm "2^60"',
        'pnpm 2**60',
        'pnpm life(1).rle',
      ]),
    ).toEqual({
      'pnpm --pair Ada,Grace': { 'PowerShell, through .ps1': ['--pair', 'Ada Grace'] },
      'pnpm 2^60': { 'PowerShell, through .cmd': ['260'], cmd: ['260'] },
      'pnpm "2^60"': { 'PowerShell, through .cmd': ['260'] },
      'pnpm 2**60': { sh: ['2xx60'] },
      'pnpm life(1).rle': expect.objectContaining({ sh: [] }),
    });
  });
});

test('what a whole room reads says what to type on Windows', async () => {
  await pair.run('kata:cards');
  const cards = kit.read('cards.html').split('<article class="template">').slice(1);
  const fridayMessage = all(kit.read('docs/preparing.md'), /^>(.*)/gm).join('\n');
  for (const text of [kit.read('README.md'), fridayMessage, ...cards])
    expect(text).toContain('npx.cmd');
  expect(cards).not.toEqual([]);
});
