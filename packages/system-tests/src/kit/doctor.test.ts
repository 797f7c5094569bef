import { expect, test } from 'vitest';
import { Pair } from '../testing/pair.ts';

const pair = new Pair();
const everything = () => [pair.files(), pair.files(pair.kit.path('.kata'))];

test('a ready laptop passes every examination, and its open round is left alone', async () => {
  await pair.run('kata:new');
  pair.write({ 'src/life.ts': 'mine' });
  const before = everything();
  expect((await pair.run('kata:doctor')).match(/^ok +[\w ]+/gm)).toHaveLength(7);
  expect(everything()).toEqual(before);
});

test.runIf(process.env.KATA_EVERY_LANGUAGE)(
  'a language is remembered, and checked from then on with its frameworks',
  async () => {
    await pair.run('kata:doctor --language python');
    expect(await pair.run('kata:doctor')).toMatch(/^ok +python: .*Found .*pytest \d/m);
    expect(await pair.run('kata:new')).toContain('test_life.py');
  },
);

test('each failure says how to fix it, and the other checks still run', async () => {
  pair.kit.write('katas/pegs/src/index.ts', "import 'a-lost-library';");
  pair.kit.write(
    'packages/toolchain-vitest/src/vitest-internals/worker/main.ts',
    'process.exit(1);',
  );
  const { code, stdout } = await pair.kit.run(['kata:doctor']);
  expect(code).toBe(1);
  expect(stdout).toMatch(
    /FAILED Install: .*\n +Delete the node_modules[^]*FAILED Verdicts: .*\n +If an antivirus[^]*ok +Advice/,
  );
});
