import type { Key } from 'node:readline';
import type { Display, Message, Status } from '@kata/workbench';
import { openFullScreen, type FullScreen } from '../terminal/full-screen.ts';
import { terminalColumns } from '../terminal/wrap.ts';
import { rings } from '../views/banners.ts';
import { applyMessage, emptyScreen } from './screen-state.ts';
import { screen } from './screen.ts';

/** The watcher in a terminal. */
export class ScreenDisplay implements Display {
  readonly #terminal: FullScreen;
  #state = emptyScreen;
  #drawn = '';

  constructor(onKey: (key: Key) => void) {
    this.#terminal = openFullScreen({ onKey, onResize: () => (this.#drawn = '') });
  }

  show(message: Message, status: Status): void {
    this.#state = applyMessage(this.#state, message, status.now);
    if (rings(message)) process.stdout.write('\x07');
    const size = { columns: terminalColumns(), rows: process.stdout.rows || 24 };
    const lines = screen({ ...status, ...size, shown: this.#state });
    if (lines.join('\n') !== this.#drawn) this.#terminal.draw(lines);
    this.#drawn = lines.join('\n');
  }
}
