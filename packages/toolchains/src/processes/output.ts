import { stripVTControlCharacters } from 'node:util';

type Pipe = 'stdout' | 'stderr';

/** What a process prints. Its two pipes are read in no certain order, so only whole lines take turns. */
export class Output {
  #wholeLines = '';
  #unfinished = { stdout: '', stderr: '' };

  constructor(private readonly onLine: (line: string, isWhole: boolean) => void) {}

  get length(): number {
    const { stdout, stderr } = this.#unfinished;
    return this.#wholeLines.length + stdout.length + stderr.length;
  }

  add(pipe: Pipe, text: string): void {
    const parts = text.split('\n');
    for (const [index, part] of parts.entries()) {
      const isWhole = index < parts.length - 1;
      const line = this.#unfinished[pipe] + part;
      this.#unfinished[pipe] = isWhole ? '' : line;
      if (isWhole) this.#wholeLines += `${line}\n`;
      if (isWhole || (part && line.length < 1000)) this.onLine(line, isWhole);
    }
  }

  /** All since the last call, as plain text. */
  take(): string {
    const text = this.#wholeLines + Object.values(this.#unfinished).filter(Boolean).join('\n');
    [this.#wholeLines, this.#unfinished] = ['', { stdout: '', stderr: '' }];
    return stripVTControlCharacters(text).replaceAll('\r\n', '\n');
  }
}
