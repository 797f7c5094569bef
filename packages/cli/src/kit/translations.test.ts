import { Lexer, walkTokens } from 'marked';
import { describe, expect, test } from 'vitest';
import { cardsIn, isOutdated, messagesIn, stamps } from '../testing/translations.ts';
import { catalog } from './places.ts';

function tokensOf(markdown, type) {
  const found = [];
  void walkTokens(Lexer.lex(markdown.replace(/^---\n[^]*?\n---\n/, '')), (token) => {
    if (token.type === type) found.push(token);
  });
  return found;
}

/** Words in a picture and comments in code may be translated. All else in a block stays. */
const codeIn = (markdown) =>
  tokensOf(markdown, 'code').map(({ lang, text }) =>
    text
      .split('\n')
      .map((line) =>
        lang === 'text' ? (/\p{L}{3}/u.test(line) ? '' : line) : line.replace(/\s*(\/\/|#) .*/, ''),
      ),
  );
const shapeOf = (markdown) => ({
  headings: tokensOf(markdown, 'heading').map(({ depth }) => depth),
  lists: tokensOf(markdown, 'list').map(({ items }) => items.length),
  code: codeIn(markdown),
  settings: markdown.match(/^---\n[^]*?\n---\n/)?.[0].match(/^\w+:/gm),
});
const namesIn = (markdown) => tokensOf(markdown, 'codespan').map(({ text }) => text);

describe.each(Object.keys(stamps))('the shipped language %s', async (tag) => {
  const [messages, cards] = [messagesIn(tag), await cardsIn(tag)];
  const all = [...messages, ...cards];
  const named = (texts) => texts.map(({ name }) => name);

  test('has every message and card', () => {
    expect(catalog.locales.read(tag).faults).toEqual([]);
    expect(named(all.filter(({ translation }) => !translation))).toEqual([]);
  });

  test('was made from the English as it is now', () => {
    const wayOut = 'Translate these again, or delete their lines in translated-from.json';
    expect(named(all.filter((text) => isOutdated(tag, text))), wayOut).toEqual([]);
  });

  test("keeps each card's sections, lists, code and pictures, and has no settings", () => {
    for (const { name, original, translation = '' } of cards)
      expect.soft(shapeOf(translation), name).toEqual(shapeOf(original));
  });

  test('keeps every command, key and name in code', () => {
    for (const { name, original, translation = '' } of all)
      expect.soft(namesIn(translation), name).toEqual(expect.arrayContaining(namesIn(original)));
  });
});
