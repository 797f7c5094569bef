import { expect, test } from 'vitest';
import { Pair, tests } from '../testing/pair.ts';
import { legacyProjects } from '../testing/projects/legacy.ts';

const pair = new Pair();
const { kit } = pair;
const firstBuild = 400_000;

test.for(legacyProjects)(
  'a folder in $language is a legacy round as it is',
  { timeout: firstBuild },
  async ({ language, files, failing }, { skip }) => {
    const from = `shops/${language}`;
    for (const [file, text] of Object.entries(files)) kit.write(`${from}/${file}`, text);
    const open = (chosen) =>
      kit.run(['kata:new', 'legacy', '--from', kit.path(from), '--language', chosen]);
    const refused = await open(language === 'python' ? 'typescript' : 'python');
    expect(refused.stderr).toContain(`Give --language ${language}`);
    const { code, stderr } = await open(language);
    if (stderr.includes('is not ready for') && !process.env.KATA_EVERY_LANGUAGE) skip(stderr);
    expect([code, stderr]).toEqual([0, '']);
    const first = pair.files();

    expect(JSON.parse((await kit.run(['test', '--json'])).stdout.split('\n')[0])).toMatchObject({
      color: 'red',
      failed: failing,
    });
    const wrong = Object.entries(files).filter(([, text]) => text.includes('99'));
    pair.write(Object.fromEntries(wrong.map(([file, text]) => [file, text.replace('99', '4')])));
    const { stdout } = await kit.run(['test', '--coverage']);
    expect(stdout).toContain(`GREEN ${failing} passed`);
    expect(stdout).not.toContain('Types:');
    expect(stdout).toMatch(language.endsWith('script') ? /shop\.[jt]s 3\n/ : /no test runs.*Run `/);

    await pair.run('kata:reset');
    expect(pair.files()).toEqual(first);
    expect(pair.files(kit.path(from))).toEqual(files);
  },
);

test('v shows what no test runs, in files that none imports too, and the next verdict is its own', async () => {
  await pair.run('kata:new legacy');
  pair.write({
    'src/sign.ts':
      'export function sign(n: number) {\n  if (n < 0)\n    return -1;\n  if (n > 0)\n    return 1;\n  return 0;\n}\n',
    'src/alone.ts': 'export const one = 1;\n\nexport const two = 2;\n',
    'src/life.test.ts': tests(
      "import { sign } from './sign';",
      "test('up', () => expect(sign(1)).toBe(1));",
    ),
    'src/down.test.ts': tests(
      "import { sign } from './sign';",
      "test('down', () => expect(sign(-1)).toBe(0));",
    ),
  });
  expect(await pair.watch()).toMatchObject({ color: 'red', passed: 1 });
  pair.press('v');
  const { uncovered } = await pair.hears('coverage');
  expect(uncovered).toEqual([
    { file: 'src/alone.ts', lines: [1, 3] },
    { file: 'src/life.ts', lines: expect.any(Array) },
    { file: 'src/sign.ts', lines: [6] },
  ]);

  const source = tests(
    "import { sign } from './sign';",
    "test('plain', () => expect(String(sign)).not.toContain('globalThis'));",
  );
  expect(await pair.save({ 'src/down.test.ts': source })).toMatchObject({
    color: 'green',
    passed: 2,
  });
});
