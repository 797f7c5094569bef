import { existsSync, readdirSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { expect, test } from 'vitest';
import { Pair } from '../testing/pair.ts';

const { kit } = new Pair();
const pages = [
  'README.md',
  'CHANGELOG.md',
  ...readdirSync(kit.path('docs'))
    .filter((name) => name.endsWith('.md'))
    .map((name) => `docs/${name}`),
];
const blocks = (page: string, language: string) =>
  Array.from(
    kit.read(page).matchAll(new RegExp(`^\`{3}${language}\\n([^]*?)^\`{3}$`, 'gm')),
    ([, text]) => text!,
  );

/** These go on until they are stopped, so the test waits for a sign of life. */
const endless = [
  [/^test --watch/, /RED/],
  [/^kata:room/, /http:\/\//],
  [/^life play/, /⬛/],
] as const;

async function type(line: string) {
  const words = Array.from(
    line.matchAll(/"([^"]*)"|(\S+)/g),
    ([, quoted, bare]) => quoted ?? bare!,
  );
  const signOfLife = endless.find(([command]) => command.test(line))?.[1];
  if (signOfLife) {
    const running = kit.start(
      line.startsWith('kata:room') ? [...words, '--no-open', '--port', '0'] : words,
    );
    await running.next(signOfLife);
    await running.stop();
    return;
  }
  // This test is itself a part of `check`, and a benchmark takes minutes.
  const { code, stdout, stderr } = await kit.run(
    /^(check|benchmark)/.test(line) ? [...words, '--help'] : words,
  );
  expect(code, `${line}\n${stdout}${stderr}`).toBe(/^RED/m.test(stdout) ? 1 : 0);
}

test.each(pages)('the commands in %s run, with the files that it shows', async (page) => {
  for (const [, path, text] of kit.read(page).matchAll(/^`([\w./-]+)`\n\n```\w+\n([^]*?)^```$/gm))
    kit.write(path!, text!);
  for (const roster of blocks(page, 'csv')) kit.write('roster.csv', roster);
  const scripts = Object.keys(JSON.parse(kit.read('package.json')).scripts);
  const named = Array.from(
    kit.read(page).matchAll(/`(?:npx )?pnpm ([a-z][\w:]*)/g),
    ([, script]) => script,
  );
  expect([...scripts, 'add', 'install', 'pack', 'run']).toEqual(expect.arrayContaining(named));

  for (const line of blocks(page, 'sh').flatMap((block) => block.trim().split('\n'))) {
    await type(line.replace(/^(npx -y pnpm@\S+|pnpm) /, '').replace(/ +#.*/, ''));
  }
});

test.each(['docs/life.md', 'docs/pegs.md'])(
  'the examples in %s print what their comments say',
  async (page) => {
    expect(blocks(page, 'ts')).not.toEqual([]);
    for (const [index, example] of blocks(page, 'ts').entries()) {
      // As a command of the scratch kit, it can import the engines.
      kit.write(`packages/cli/src/commands/example-${index}.ts`, example);
      const { code, stdout: printed, stderr } = await kit.run([`example-${index}`]);
      expect([code, stderr]).toEqual([0, '']);
      for (const [, said] of example.matchAll(/^console\.log\(.*\); \/\/ (.*)$/gm))
        expect(printed).toContain(said);
    }
  },
);

const anchorsOf = (page: string) =>
  Array.from(kit.read(page).matchAll(/^#+ (.*)/gm), ([, heading]) =>
    heading!
      .toLowerCase()
      .replace(/[^\w -]/g, '')
      .replaceAll(' ', '-'),
  );

test.each(pages)('the links in %s lead somewhere', (page) => {
  const links = [...kit.read(page).matchAll(/\]\((?!https?:)([^)#]*)(?:#([^)]+))?\)/g)];
  const dead = links.filter(([, file, anchor]) => {
    const target = file ? join(dirname(page), file) : page;
    return !existsSync(kit.path(target)) || (anchor && !anchorsOf(target).includes(anchor));
  });
  expect(dead.map(([link]) => link)).toEqual([]);
});
