import { phase } from '@kata/round';
import type { Display, Message, Status } from '@kata/workbench';
import { asText } from '../terminal/as-text.ts';
import { printLines } from '../terminal/print-lines.ts';
import { pausedLine, rings } from '../views/banners.ts';
import { LogDisplay } from './log-display.ts';

/** The watcher for a pipe or a screen reader. What a screen would keep in view, it says when that changes. */
export class PlainDisplay implements Display {
  readonly #log = new LogDisplay();
  #keys = '';
  #isPaused = false;
  #prompt: Status['prompt'];

  show(message: Message, status: Status): void {
    this.#echo(status.prompt);
    if (rings(message) && process.stdout.isTTY) process.stdout.write('\x07');
    this.#log.show(message, status);
    if (message.type === 'status') printLines(this.#news(status));
  }

  #news({ keys, round }: Status): string[] {
    const listed = keys.map(({ key, label }) => `${key} ${label}`).join(', ');
    const isPaused = round !== undefined && phase(round.state.clock) === 'paused';
    const lines = [
      ...(listed === this.#keys ? [] : [`Keys: ${listed}.`]),
      ...(isPaused === this.#isPaused ? [] : [isPaused ? pausedLine() : 'The pause is over.']),
    ];
    [this.#keys, this.#isPaused] = [listed, isPaused];
    return lines;
  }

  /** The terminal does not show what is typed, since each key comes straight here. */
  #echo(prompt: Status['prompt']): void {
    const [before, now] = [this.#prompt?.typed ?? '', prompt?.typed ?? ''];
    if (prompt && !this.#prompt) printLines([prompt.text]);
    if (!prompt && before) process.stdout.write('\n');
    else if (now.length < before.length) process.stdout.write('\b \b');
    else if (now !== before) process.stdout.write(asText(now.slice(before.length)));
    this.#prompt = prompt;
  }
}
