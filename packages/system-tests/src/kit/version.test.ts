import { execFileSync } from 'node:child_process';
import { expect, test } from 'vitest';
import { Pair } from '../testing/pair.ts';

const pair = new Pair();
const manifest = JSON.parse(pair.kit.read('package.json'));
pair.kit.write('package.json', JSON.stringify({ ...manifest, version: '7.8.9' }));

const commands = Object.keys(manifest.scripts).filter((name) =>
  manifest.scripts[name].startsWith('node bin/kata.js'),
);

test.each([...commands, 'life run glider', 'kata:run --'])(
  "%s --version prints the kit's version, and does nothing else",
  async (command) => {
    expect(await pair.run(`${command} --version`)).toBe('7.8.9\n');
  },
);

test.each(['bin/kata.js', 'bin/create.js'])('so does a bare %s', (file) => {
  expect(String(execFileSync(process.execPath, [pair.kit.path(file), '--version']))).toBe(
    '7.8.9\n',
  );
});

test("after the file of kata:run, --version is for the pair's program", async () => {
  await pair.run('kata:new free');
  pair.write({ 'src/main.ts': 'console.log(`got ${process.argv.at(-1)}`);' });
  expect(await pair.run('kata:run src/main.ts --version')).toBe('got --version\n');
});
