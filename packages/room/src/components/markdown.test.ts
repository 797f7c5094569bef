import fc from 'fast-check';
import { renderToString } from 'preact-render-to-string';
import { expect, test } from 'vitest';
import { Markdown } from './markdown.tsx';

const html = (text) =>
  renderToString(Markdown({ text })).replace(
    /^<div class="prose">|<\/div>$| style="--hang:\d+ch;"/g,
    '',
  );

test('a card keeps its lists, emphasis and code', () => {
  expect(html('1. No `a && b`, **ever**.\n\n```ts\nlet x: Set<Cell>;\n```')).toBe(
    '<ol><li>No <code>a &amp;&amp; b</code>, <strong>ever</strong>.</li></ol><pre><span>let x: Set&lt;Cell>;\n</span></pre>',
  );
});

test('an entity is its character, but not in code, and makes no tag', () => {
  expect(html('&copy; A &amp; B, a&copy=1 `&copy;` &lt;b&gt;')).toBe(
    '<p>© A &amp; B, a&amp;copy=1 <code>&amp;copy;</code> &lt;b></p>',
  );
});

test('a link or an image is only its words', () => {
  expect(html('[here](javascript:alert(1)) ![a cat](https://example.org/cat.png)')).toBe(
    '<p>here a cat</p>',
  );
});

test('no text becomes a tag of its own choosing', () => {
  const piece = fc.constantFrom(
    '<script>',
    '</script>',
    '<img src=x onerror=y>',
    '<a href="',
    '">',
    '`',
    '```',
    '\n',
    '\n\n',
    '- ',
    '> ',
    '# ',
    '**',
    '[',
    '](',
    ')',
    '|',
    'word',
  );
  fc.assert(
    fc.property(fc.array(piece), (pieces) => {
      for (const tag of html(pieces.join('')).match(/<[^>]*>/g) ?? []) {
        expect(tag).toMatch(/^<\/?(p|pre|span|code|ul|li|blockquote|h2|strong|em|[bh]r\/)>$/);
      }
    }),
    { numRuns: 500 },
  );
});
