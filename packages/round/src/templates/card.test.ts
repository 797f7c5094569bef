import fc from 'fast-check';
import { expect, test } from 'vitest';
import { bullets, section, sectionsOf, title, withoutSection } from './card.ts';

const code = '```sh\n# a comment\n## Watch for\n```';
const card = `# Calm\n\nBreathe.\n\n## The rule\n\n${code}\n\n## Watch for\n\nSighs.\n`;

test.each([
  ['as it is', card],
  ['with CRLF', card.replaceAll('\n', '\r\n')],
  ['with underlines', card.replace('# Calm', 'Calm\n===').replace('## The rule', 'The rule\n---')],
  ['with closing marks', card.replace('## The rule', '##  The rule ##')],
  ['with a badge in its title', card.replace('Calm', 'Calm [![build](a.svg)](b.html)')],
])('a card reads the same %s, and code holds no heading', (_, text) => {
  expect(title(text)).toBe('Calm');
  expect(sectionsOf(text)).toEqual({
    lead: 'Breathe.',
    sections: [
      { heading: 'The rule', text: code },
      { heading: 'Watch for', text: 'Sighs.' },
    ],
  });
  expect(withoutSection(text, 'watch FOR')).toContain(code);
  expect(withoutSection(text, 'watch FOR')).not.toContain('Sighs');
});

test('a bullet is the first paragraph of an item', () => {
  const text = 'Ask:\n\n- Why *this*\n  one?\n\n  More.\n\n1) And then?\n\n```\n- code\n```';
  expect(bullets(text)).toEqual(['Why *this* one?', 'And then?']);
});

test('taking a section out leaves every other as it was', () => {
  const heading = fc.constantFrom('One', 'Two', 'Drei Wörter hier');
  const text = fc.constantFrom('Words.', code, '- a\n- b', '> ## Quoted', '### Lower\n\nMore.');
  fc.assert(
    fc.property(fc.array(fc.record({ heading, text })), heading, (sections, unwanted) => {
      const whole = sections.map((each) => `## ${each.heading}\n\n${each.text}\n\n`).join('');
      const rest = withoutSection(whole, unwanted);
      expect(section(rest, unwanted)).toBe('');
      expect(sectionsOf(rest).sections).toEqual(
        sections.filter((each) => each.heading !== unwanted),
      );
    }),
  );
});
