import { expect, test } from 'vitest';
import { Pair } from '../testing/pair.ts';

const pair = new Pair();
const firstBuild = { timeout: 400_000 };

/** Only .ci/run promises that every language is installed. */
async function open(language, files, skip) {
  const { stderr } = await pair.kit.run(['kata:new', 'free', '--language', language]);
  if (stderr.includes('is not ready for') && !process.env.KATA_EVERY_LANGUAGE) skip(stderr);
  pair.write(files);
}

const namesRun = async (...words) =>
  (await pair.kit.run(['test', ...words])).stdout.match(/(?<=[✓✗] ).*/g);

test('in Go, -t finds a subtest at any depth', firstBuild, async ({ skip }) => {
  const tests = `package life
import "testing"
func TestHangs(t *testing.T) { for {} }
func TestRules(t *testing.T) {
	t.Run("crowded", func(t *testing.T) { t.Error("no") })
	t.Run("alive", func(t *testing.T) { t.Run("Lonely cell", func(t *testing.T) {}) })
}`;
  await open('go', { 'life_test.go': tests }, skip);
  expect(await namesRun('-t', 'lonely CELL')).toEqual(['TestRules/alive/Lonely_cell']);
  expect(await namesRun('-t', 'rules/alive')).toEqual(['TestRules/alive/Lonely_cell']);
  expect((await pair.kit.run(['test', '-t', 'nothing'])).stdout).toContain('Check the spelling');
});

test(
  'in Rust, -t ignores letter case, and a module file can be chosen',
  firstBuild,
  async ({ skip }) => {
    const files = {
      'src/lib.rs': '#[cfg(test)]\nmod tests;\n#[test]\nfn beside() {}\n',
      'src/tests.rs': '#[test]\nfn isLonely() {}\n',
      'tests/life.rs': '#[test]\nfn outside() {}\n',
    };
    await open('rust', files, skip);
    expect(await namesRun('-t', 'LONELY')).toEqual(['tests::isLonely']);
    expect(await namesRun('src/tests.rs')).toEqual(['tests::isLonely']);
    expect(await namesRun('life.rs')).toEqual(['outside']);
  },
);
