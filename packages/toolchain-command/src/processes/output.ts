import { stripVTControlCharacters } from 'node:util';

type Pipe = 'stdout' | 'stderr';

/** One or more lines from one pipe. */
interface Piece {
  text: string;
}

/**
 * What a process prints, in the order that the lines began. Its two pipes are read in no certain
 * order, so neither may break into a line of the other.
 */
export class Output {
  length = 0;
  #pieces: Piece[] = [];
  #unfinished: Partial<Record<Pipe, Piece>> = {};

  constructor(private readonly onLine: (line: string, isWhole: boolean) => void) {}

  add(pipe: Pipe, text: string): void {
    this.length += text.length;
    const [firstEnd, lastEnd] = [text.indexOf('\n') + 1, text.lastIndexOf('\n') + 1];
    // Whole lines stay together, since a flood has millions.
    const parts = [text.slice(0, firstEnd), text.slice(firstEnd, lastEnd), text.slice(lastEnd)];
    for (const part of parts.filter(Boolean)) this.#continue(pipe, part);
  }

  /** All since the last call, as plain text. */
  take(): string {
    const text = this.#pieces
      .map(({ text }, index, all) => (text.endsWith('\n') || !all[index + 1] ? text : `${text}\n`))
      .join('');
    [this.length, this.#pieces, this.#unfinished] = [0, [], {}];
    return stripVTControlCharacters(text).replaceAll('\r\n', '\n');
  }

  #continue(pipe: Pipe, part: string): void {
    const piece = this.#unfinished[pipe] ?? { text: '' };
    if (!piece.text) this.#pieces.push(piece);
    piece.text += part;
    const isWhole = part.endsWith('\n');
    this.#unfinished[pipe] = isWhole ? undefined : piece;
    if (isWhole) for (const line of piece.text.slice(0, -1).split('\n')) this.onLine(line, true);
    else if (piece.text.length < 1000) this.onLine(piece.text, false);
  }
}
