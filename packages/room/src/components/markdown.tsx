import { decodeHTMLStrict } from 'entities/decode';
import { Lexer, type MarkedToken, type Token, type Tokens } from 'marked';
import { h, type ComponentChild } from 'preact';

interface Props {
  readonly text: string;
  /** Of a page that has the wall to itself. Its line breaks stay, as a host who types a password expects. */
  readonly pictures?: Pictures;
}

/** Where each picture that may be shown is served, by its address in the text. */
type Pictures = Readonly<Record<string, string>>;

/** It never becomes HTML: tags stay text, and links lead nowhere. */
export const Markdown = ({ text, pictures }: Props) => (
  <div class="prose">
    {render(Lexer.lex(text, { gfm: true, breaks: pictures !== undefined }), pictures)}
  </div>
);

export const Inline = ({ text }: { text: string }) => <>{render(Lexer.lexInline(text))}</>;

const render = (tokens: readonly Token[], pictures?: Pictures): ComponentChild[] =>
  tokens.map((token) => one(token as MarkedToken, pictures));

function one(token: MarkedToken, pictures?: Pictures): ComponentChild {
  const all = (tokens: readonly Token[]): ComponentChild[] => render(tokens, pictures);
  const row = (tag: 'th' | 'td', cells: readonly Tokens.TableCell[]) => (
    <tr>{cells.map(({ tokens }) => h(tag, {}, all(tokens)))}</tr>
  );
  switch (token.type) {
    case 'paragraph':
      return <p>{all(token.tokens)}</p>;
    case 'heading':
      return h(`h${Math.max(pictures ? 1 : 2, token.depth)}`, {}, all(token.tokens));
    case 'list':
      return token.ordered ? (
        <ol start={token.start === 1 ? undefined : Number(token.start)}>{all(token.items)}</ol>
      ) : (
        <ul>{all(token.items)}</ul>
      );
    case 'list_item':
      return <li>{all(token.tokens)}</li>;
    case 'blockquote':
    case 'strong':
    case 'em':
    case 'del':
      return h(token.type, {}, all(token.tokens));
    case 'code':
      return <pre>{token.text.split('\n').map(line)}</pre>;
    case 'codespan':
      return <code>{token.text}</code>;
    case 'table':
      return (
        <table>{[row('th', token.header), ...token.rows.map((cells) => row('td', cells))]}</table>
      );
    case 'image':
      return pictures && Object.hasOwn(pictures, token.href) ? (
        <img src={pictures[token.href]} alt={token.text} />
      ) : (
        token.text
      );
    case 'br':
    case 'hr':
      return h(token.type, {});
    case 'space':
    case 'def':
      return undefined;
    case 'text':
    case 'link':
      return token.tokens ? all(token.tokens) : decodeHTMLStrict(token.text);
    default:
      return 'text' in token ? token.text : token.raw;
  }
}

/** A line of code that has to wrap carries on to the right of where it began. */
const line = (text: string) => (
  <span style={{ '--hang': `${text.search(/\S|$/) + 4}ch` }}>{`${text}\n`}</span>
);
