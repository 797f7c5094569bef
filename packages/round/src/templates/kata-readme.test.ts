import fc from 'fast-check';
import { expect, test } from 'vitest';
import { parseKataReadme } from './kata-readme.ts';

const body = 'Tell a [leap year](leap.html)\nfrom *any* other.\n\n## Rules\n\n![chart](a.png)';
const leap = {
  title: 'Leap years',
  summary: 'Tell a leap year from any other.',
  readme: `# Leap years\n\n${body}`,
};

test.each([
  '# Leap years',
  'Leap years\n==========',
  '---\ntitle: Leap years\ntags: [easy]\n---',
  '\ufeff---\ntitle: "Leap years"\n---\n# Leap years',
  '---\nnot: yaml: at all\n---\n# Leap years',
  '---\n---\n# Leap years',
  '<h1 align="center">\n  <img src="logo.png"> Leap years\n</h1>',
])('the title may be written as %j', (top) => {
  expect(parseKataReadme('leap', `${top}\n\n${body}\n`)).toEqual(leap);
});

test('pictures, badges and HTML around the title change nothing, nor does CRLF', () => {
  const decorations = fc.array(
    fc.constantFrom(
      '![A calendar](calendar.png)',
      '[![build](a.svg)](a.html) [![license](b.svg)](b.html)',
      '<p align="center">\n  <img src="logo.png" alt="Logo">\n</p>',
      '<!-- Made by a tool.\n\nDo not edit. -->',
      '<a href="a.html"><img src="a.svg"></a>',
      '***',
      '![build](a.svg)&nbsp;![license](b.svg)',
    ),
  );
  fc.assert(
    fc.property(decorations, decorations, fc.constantFrom('\n', '\r\n'), (above, below, end) => {
      const text = ['---\nlayout: kata\n---', ...above, '# Leap years', ...below, body].join(
        '\n\n',
      );
      expect(parseKataReadme('leap', text.replaceAll('\n', end))).toEqual(leap);
    }),
  );
});

test('words at the top are kept, and the folder names a kata without a title', () => {
  expect(parseKataReadme('leap', '<p>By <b>Ada</b></p>\n\nCount.')).toEqual({
    title: 'leap',
    summary: 'Count.',
    readme: '# leap\n\nBy Ada\n\nCount.',
  });
  expect(parseKataReadme('leap', '---\ntitle: Leap\n---\n# Task\nCount.').readme).toBe(
    '# Leap\n\n# Task\n\nCount.',
  );
});

test.each([
  ['_Support [me](me.html)_\n\n# Leap\n\nCount.', '# Leap\n\n_Support [me](me.html)_\n\nCount.'],
  ['![build][badge]\n\n[badge]: a.svg\n\n# Leap\n\nCount.', '# Leap\n\nCount.\n\n[badge]: a.svg'],
  ['<div align="center">\n\n# Leap\n\nCount.\n\n</div>', '# Leap\n\nCount.'],
  [
    '# Leap\n\nCount.\n\n<details>\n\nFour.\n\n</details>',
    '# Leap\n\nCount.\n\n<details>\n\nFour.\n\n</details>',
  ],
])('the title and the summary are found in %j', (text, readme) => {
  expect(parseKataReadme('leap', text)).toEqual({ title: 'Leap', summary: 'Count.', readme });
});

test('an entity is read as its sign, except in code', () => {
  expect(parseKataReadme('leap', '# Q&amp;A\n\nWrite `&lt;` for &lt;.')).toMatchObject({
    title: 'Q&A',
    summary: 'Write &lt; for <.',
  });
});
