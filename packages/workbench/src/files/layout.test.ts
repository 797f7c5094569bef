import fc from 'fast-check';
import { expect, test } from 'vitest';
import { withoutLayout } from './layout.ts';

test.each([
  ['go(); // Why', 'go();'],
  ['go() # Why', 'go()'],
  ['/* Why,\n   and how */ go(/* now */);', 'go();'],
  ['this.#cells = 1', 'this.#cells=1'],
  ['area = width\n  * height', 'area=width*height'],
  ['open("file://a", \'. # .\') // Why', 'open("file://a",\'.#.\')'],
  ['say("\\" // a") // Why', 'say("\\"//a")'],
  ['picture`\n  # . #\n`', 'picture`#.#`'],
])('%j is %j', (code, expected) => {
  expect(withoutLayout(code)).toBe(expected);
});

test("a language's own comments take the place of the usual ones", () => {
  expect(withoutLayout('row = cell // width #why', [/#.*/])).toBe('row=cell//width');
});

test('no words in a comment beside code count', () => {
  fc.assert(
    fc.property(fc.string(), fc.string(), (text, words) => {
      const line = `say(${JSON.stringify(text)});`;
      expect(withoutLayout(`${line} // ${words}\n${line}`)).toBe(withoutLayout(line + line));
    }),
  );
});
