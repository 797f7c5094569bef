import { expect, test } from 'vitest';
import { Pair } from '../testing/pair.ts';

const pair = new Pair();

// Each takes any size, and fails with the one that it is given if that is tall.
const adapters = {
  python: {
    'adapter.py': `size = [{"width": 8, "height": 6}, {"width": 6, "height": 8}]
def next(cells, size):
    assert size["width"] != 6, "tall"
    return []
`,
  },
  ruby: {
    'adapter.rb': `module Adapter
  def self.size = [{ width: 8, height: 6 }, { width: 6, height: 8 }]
  def self.next(cells, size) = size[:width] == 6 ? raise("tall") : []
end
`,
  },
  java: {
    'src/test/java/Adapter.java': `import java.util.*;
class Adapter {
  static List<Map<String, Integer>> size() { return List.of(Map.of("width", 8, "height", 6), Map.of("width", 6, "height", 8)); }
  static int[][] next(int[][] cells, Map<String, Integer> size) { if (size.get("width") == 6) throw new Error("tall"); return new int[0][]; }
}
`,
  },
  go: {
    'adapter.go': `package life
type adapter struct{}
func (adapter) Size() []map[string]int { return []map[string]int{{"width": 8, "height": 6}, {"width": 6, "height": 8}} }
func (adapter) Next(cells [][2]int, size map[string]int) [][2]int { if size["width"] == 6 { panic("tall") }; return nil }
`,
  },
  rust: {
    'tests/adapter.rs': `use std::collections::HashMap;
pub fn size() -> Vec<HashMap<&'static str, i32>> { vec![[("width", 8), ("height", 6)].into(), [("width", 6), ("height", 8)].into()] }
pub fn next(_: Vec<(i32, i32)>, size: HashMap<String, i32>) -> Vec<(i32, i32)> { assert!(size["width"] != 6, "tall"); vec![] }
`,
  },
};

test.runIf(process.env.KATA_EVERY_LANGUAGE).each(Object.entries(adapters))(
  'in %s, the laws try each size of a list',
  async (language, files) => {
    await pair.run(`kata:new --language ${language}`);
    pair.write(files);
    const { stdout } = await pair.kit.run(['kata:verify', '--json']);
    const [first] = JSON.parse(stdout).laws.filter(({ status }) => status !== 'skipped');
    expect(first.failure.sentence).toMatch(/width: 6, height: 8[^]*tall/);
  },
);
