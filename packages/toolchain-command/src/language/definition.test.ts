import { BadInput } from '@kata/store';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { builtIn } from '../testing/languages.ts';
import { parseDefinition } from './definition.ts';
import { fill } from './placeholders.ts';

const least = 'title: Perl\nfiles: { source: ["*.pm"] }\n';

test.each([
  ['', /title: .*expected string/],
  ['title: [', /^mine\.yaml: .* at line 1/],
  [`${least}tset: {}`, /Unrecognized key: "tset"/],
  [`${least}test: { command: [prove], report: xml }`, /test\.report: Give tap, junit-xml/],
  [`${least}test: { command: [], report: tap }`, /test\.command/],
  [`${least}errors: '('`, /errors\.0: Invalid regular expression/],
])('%j is refused with its fault', (text, fault) => {
  expect(() => parseDefinition(text, 'mine.yaml')).toThrow(fault);
});

test('whatever is wrong with a definition, the message names the file', () => {
  const field = fc.constantFrom('needs', 'test', 'adapter', 'errors', 'env');
  const wrong = fc.tuple(field, fc.json()).map(([name, value]) => `title: 1\n${name}: ${value}`);
  fc.assert(
    fc.property(fc.oneof(wrong, fc.string()), (text) => {
      expect(() => parseDefinition(text, 'mine.yaml')).toThrow(BadInput);
      expect(() => parseDefinition(text, 'mine.yaml')).toThrow(/^mine\.yaml: /);
    }),
  );
});

test('a folder with only a table of constraints cannot be played', () => {
  expect(() => builtIn('php')).toThrow('katas/languages/php/language.yaml has no "test"');
});

test('a placeholder that stands alone may be several words, and a value is never split', () => {
  fc.assert(
    fc.property(fc.string(), (folder) => {
      const command = ['{python}', '{language}/host.py', '{unknown}'];
      expect(fill(command, { python: ['py', '-3'], language: folder })).toEqual([
        'py',
        '-3',
        `${folder}/host.py`,
        '{unknown}',
      ]);
    }),
    { examples: [['a b $& {python}']] },
  );
});
