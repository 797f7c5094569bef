import { symlinkSync } from 'node:fs';
import { join } from 'node:path';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { smallKit } from '../testing/small-kit.ts';
import { readPage } from './read-page.ts';

const png = Buffer.from('\x89PNG', 'latin1');

function read(text, file = 'wifi.md') {
  const { root, write } = smallKit();
  write('secret.png', png);
  write('plan/roster.csv', 'Ada');
  write('plan/our logo.PNG', png);
  write('plan/download.png', '<html>Not found <svg xmlns="a"></svg></html>');
  write('plan/pasted.svg', '<svg viewBox="0 0 1 1"></svg>');
  write('plan/wifi.md', text);
  symlinkSync(join(root, 'secret.png'), join(root, 'plan/link.png'));
  return readPage(join(root, 'plan'), file);
}

test('a link gets a QR code only on a line of its own', () => {
  const text =
    'See https://example.org/a today.\r\nhttps://example.org/b\r\n\r\n- [Form](https://example.org/c)\n\n```\nhttps://example.org/d\n```';
  expect(read(text).page.codes.map(({ link }) => link)).toEqual([
    'https://example.org/b',
    'https://example.org/c',
  ]);
});

test.each([
  ['**https://example.org/a**', ['https://example.org/a']],
  ['## https://example.org/a', ['https://example.org/a']],
  ['1) [Form](www.example.org/a)', ['https://www.example.org/a']],
  ['[The map](map.pdf)', []],
])('the line %s has the QR codes %j', (line, links) => {
  expect(read(line).page.codes.map(({ link }) => link)).toEqual(links);
});

test.each(['our%20logo.PNG', 'our logo.PNG', '<./our logo.PNG>'])(
  'the picture %s is served',
  (href) => {
    const { page, pictures, problems } = read(`![Us](${href})`);
    expect(problems).toEqual([]);
    expect(pictures.get(Object.values(page.pictures)[0])).toEqual({
      type: 'image/png',
      bytes: png,
    });
  },
);

test.each([
  '../secret.png',
  '%2e%2e/secret.png',
  'link.png',
  'roster.csv',
  'lost.png',
  'download.png',
  'pasted.svg',
  'https://example.org/a.png',
])('the picture %s is not served, and is named', (href) => {
  const { page, pictures, problems } = read(`Hello ![Us](${href})`);
  expect([page.pictures, pictures.size]).toEqual([{}, 0]);
  expect(problems).toEqual([expect.stringContaining(`without the picture ${href}`)]);
});

test.each([
  ['Hello', 'lost.md', 'There is no such file'],
  ['Hello', '../katas/life/README.md', 'There is no such file'],
  ['\n', 'wifi.md', 'It is empty'],
  ['Hello', 'roster.csv', 'A page is a Markdown file'],
  ['word '.repeat(300), 'wifi.md', 'Shorten it'],
  ['A line\n'.repeat(21), 'wifi.md', 'It takes about 21 lines'],
  [
    [1, 2, 3, 4].map((n) => `https://example.org/${n}\n`).join(''),
    'wifi.md',
    'room for 3 QR codes',
  ],
])('a page that cannot be shown is named: %#', (text, file, cause) => {
  const { page, problems } = read(text, file);
  expect([page, problems]).toEqual([
    undefined,
    [expect.stringMatching(`${file} is not shown.*${cause}`)],
  ]);
});

test('any text is shown or named, and brings no picture', () => {
  const { root, write } = smallKit();
  const part = fc.oneof(
    fc.string(),
    fc.constantFrom('![', '](', ')', '\n', '<img src="a.png">', 'https://example.org'),
  );
  fc.assert(
    fc.property(fc.array(part), (parts) => {
      write('page.md', parts.join(''));
      const { page, pictures, problems } = readPage(root, 'page.md');
      expect([page !== undefined || problems.length > 0, pictures.size]).toEqual([true, 0]);
    }),
  );
});
