import { expect, test } from 'vitest';
import { samples } from '../testing/languages.ts';
import { Pair } from '../testing/pair.ts';

const pair = new Pair();
const firstBuild = { timeout: 400_000 };

/** Only .ci/run promises that every language is installed. */
async function open(language, skip) {
  const { stderr } = await pair.kit.run(['kata:new', 'free', '--language', language]);
  if (stderr.includes('is not ready for') && !process.env.KATA_EVERY_LANGUAGE) skip(stderr);
  const sample = samples.find((each) => each.language === language)!;
  pair.write({ [sample.files.test]: sample.tests, [sample.files.production]: sample.answer(42) });
  // The first build may take longer than a test waits for the watcher.
  await pair.run('test');
  return sample;
}

// Each takes 1.5 GB and waits, so that a limit that fails does not take the machine with it.
test.for([
  ['python', 'cells = b"O" * 1500 * 2**20; import time; time.sleep(600)'],
  ['ruby', 'cells = "O" * (1500 * 2**20); sleep'],
  [
    'go',
    'cells := make([]byte, 1500<<20); for i := range cells { cells[i] = 1 }; println(cells); for {}',
  ],
  ['rust', 'let _cells = std::hint::black_box(vec![1u8; 1500 << 20]); std::thread::park();'],
])(
  '%s is stopped at its memory limit, and recovers',
  firstBuild,
  async ([language, grow], { skip }) => {
    const { files, answer } = await open(language, skip);
    expect(await pair.watch('--timeout', '60')).toMatchObject({ color: 'green' });
    const { problem } = await pair.save({ [files.production]: answer(42, grow) });
    expect(problem.message).toMatch(/answer" used more than 1024 MB of memory/i);
    expect(await pair.save({ [files.production]: answer(42) })).toMatchObject({ color: 'green' });
  },
);

test("a loop in Go's init has a test's deadline, in the laws too", firstBuild, async ({ skip }) => {
  const { files, answer, life } = await open('go', skip);
  pair.write({
    [files.adapter]: life(3),
    [files.production]: `${answer(42)}func init() { for {} }`,
  });
  const { stdout, stderr } = await pair.kit.run(['kata:verify']);
  expect(stdout + stderr).toContain('Loading it did not finish within 5 s');
  expect((await pair.watch('--timeout', '3')).problem.message).toContain(
    'Loading the tests did not finish within 3 s',
  );
  expect(await pair.save({ [files.production]: answer(42) })).toMatchObject({ color: 'green' });
});
