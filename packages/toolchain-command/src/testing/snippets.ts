/**
 * Model-labelled code for each table. A line that ends in `«…»` breaks those constraints:
 * L is no-loops, B no-conditionals, I one-indent, S short-functions and C no-comments.
 */
export const snippets: Readonly<Record<string, string>> = {
  'life.py': `
def short(cells):
    """Says nothing."""  «C»
    a = [each for each in cells]

    # Neither this nor the empty line counts  «C»
    b = "if for # while"
    c = 1
    return a, b, c
def many(a):  «S»
    a = 1; a = 2; a = 3; a = 4; a = 5
def long(cells):  «S»
    for cell in cells:  «L»
        if cell:  «BI»
            pass
        elif cells:
            pass
    while cells: pass  «LB»
either = lambda a, b: a or b  «B»
pick = 1 if either else 2  «B»
some = [each for each in [] if each]  «B»
`,
  'play.py': `# -*- coding: utf-8 -*-
# coding=utf-8
# coding: the fun part  «C»
cells = []  # type: List[Tuple[int, int]]
import board  # type: ignore[import]
# type: a live cell  «C»
if TYPE_CHECKING:
    import cell
if __name__ == "__main__":
    with board:
        if cells: pass  «BI»
if '__main__' == __name__: pass
if __name__ == "__main__" and cells: pass  «B»
if __name__ == "__main__": pass  «B»
else: pass
`,
  'play.rb': `# frozen_string_literal: true
# -*- coding: utf-8 -*-
# typed: strict
# encoding: one bit for each cell  «C»
Cell = Struct.new(:x) do
  def near = all.map { |each| each }
end
Size = Data.define(:x) { def near = all.map { |each| each } }
Board = Class.new(Grid) do
  define_method(:rows) { all.map { |row| row } }
end
twice = ->(all) { all.map { |each| each } }
rows.map { |row|
  row.map { |cell| cell }  «I»
}
Array.new(3) { Array.new(3) { 0 } }  «I»
if rows.any? { |row| row } then 1 end  «B»
if __FILE__ == $0
  rows.map { |row| row }
end
play if $PROGRAM_NAME == __FILE__
play if __FILE__ == name  «B»
`,
  'lib/life.rb': `
def short(cells)
  a = cells.map { |cell| cell }
  b = "if for # while" # so  «C»
  c = 1
  [a, b, c]
end
def many(a) a = 1; a = 2; a = 3; a = 4; a = 5 end  «S»
def long(cells)  «S»
  cells.each do |cell|  «L»
    if cell  «BI»
      1
    elsif cells
      2
    end
  end
end
x = 1 unless y  «B»
x += 1 while y  «LB»
x ||= y  «B»
x&.y  «B»
3.times { x }  «L»
`,
  'Life.java': `
class Life {
  int small(int a) {
    var b = "if for // while"; // so  «C»
    list.stream().map(x -> x);
    a = a & 1;
    return a;
  }
  void many(int a) { a++; a++; a++; a++; a++; }  «S»
  void big(int[] cells) {  «S»
    for (int cell : cells) {  «L»
      if (cell > 0) {}  «BI»
    }
    if (true) {}  «B»
    else if (false) {}  «B»
    while (true) {}  «LB»
  }
  boolean either = a || b;  «B»
  int pick = a ? 1 : 2;  «B»
  { list.forEach(x -> x); }  «L»
}
`,
  'life.go': `
package life
func short(a int) int {
	b := "if for // while" // so  «C»
	a = a & 1
	a++
	return a
}
func many(a int) { a++; a++; a++; a++; a++ }  «S»
func long(cells []int) {  «S»
	for range cells {  «L»
		if true {}  «BI»
	}
	if true {  «B»
	} else if false {}  «B»
	for len(cells) > 0 {}  «LB»
	for i := 0; i < 1; i++ {}  «L»
	switch {}  «B»
}
var either = a || b  «B»
`,
  'src/lib.rs': `
fn short(a: i32) -> i32 {
    let b = "if for // while"; // so  «C»
    let c = || a;
    let d = a & 1;
    d
}
fn many() { a(); a(); a(); a(); a() }  «S»
fn long(cells: Vec<i32>) {  «S»
    for cell in cells {  «L»
        if true {}  «BI»
    }
    if true {}  «B»
    else if false {}  «B»
    while true {}  «LB»
    let Some(a) = b else { return };  «B»
    println!("{}", if a { 1 } else { 2 });  «B»
    cells.iter().for_each(drop);  «L»
}
#[cfg(test)]
mod tests {
    fn free() { for _ in 0..1 { if true {} } }
    // but not to talk  «C»
}
`,
  'Life.cs': `
class Life {
  int Short(int a) {
    var b = "if for // while"; // so  «C»
    list.Select(x => x);
    int? c = a & 1;
    return a;
  }
  void Many(int a) { a++; a++; a++; a++; a++; }  «S»
  void Long(int[] cells) {  «S»
    foreach (var cell in cells) {  «L»
      if (cell > 0) {}  «BI»
    }
    if (true) {}  «B»
    else if (false) {}  «B»
    while (true) {}  «LB»
  }
  int Either => a ?? b;  «B»
  int Pick => a switch { _ => 1 };  «B»
}
`,
  'life.cpp': `
int small(int&& a) {
  auto b = "if for // while"; // so  «C»
  int c = a & 1;
  a++;
  return a;
}
void many(int a) { a++; a++; a++; a++; a++; }  «S»
void big(Cells cells) {  «S»
  for (auto cell : cells) {  «L»
    if (cell > 0) {}  «BI»
  }
  if (true) {}  «B»
  else if (false) {}  «B»
  while (true) {}  «LB»
  std::for_each(a, b, c);  «L»
}
int pick = a ? 1 : 2;  «B»
`,
  'life.php': `
<?php
function short(?int $a) {
  $b = "if for // while"; # so  «C»
  $c = array_map(fn($x) => $x, []);
  $a++;
  return $a;
}
function many($a) { $a++; $a++; $a++; $a++; $a++; }  «S»
function long($cells) {  «S»
  foreach ($cells as $cell) {  «L»
    if ($cell) {}  «BI»
  }
  if (true) {}  «B»
  else if (false) {}  «B»
  while (true) {}  «LB»
}
$either = $a ?? $b;  «B»
`,
};
