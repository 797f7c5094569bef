import { driver } from '@kata/round';
import type { Verdict } from '@kata/toolchain';
import type { Display, LawsMessage, Message, RoundStatus, Status } from '@kata/workbench';
import { asText } from '../terminal/as-text.ts';
import { printLines } from '../terminal/print-lines.ts';
import { adviceLines } from '../views/advice.ts';
import { bannerOf } from '../views/banners.ts';
import { counterexampleLines } from '../views/laws.ts';
import { recapLines } from '../views/recap.ts';
import { ruleLines, turnLines } from '../views/turn.ts';
import {
  detailLines,
  headline,
  outputLines,
  specificationLines,
  warningLines,
  wholeOutput,
} from '../views/verdict.ts';

const columns = 100;

/** Plain lines, one message after another: for a single verdict, a pipe or a screen reader. */
export class LogDisplay implements Display {
  #laws?: LawsMessage;
  #verdict?: Verdict;

  show(message: Message, { round }: Status): void {
    if (message.type === 'running') this.#laws = undefined;
    if (message.type === 'laws') this.#laws = message;
    if (message.type === 'verdict') this.#verdict = message.verdict;
    printLines(this.#linesOf(message, round));
  }

  #linesOf(message: Message, round?: RoundStatus): string[] {
    const banner = bannerOf(message, round);
    if (banner || !round)
      return [
        ...(message.type === 'reset' && message.recap
          ? ['', ...recapLines(message.recap, columns), '']
          : []),
        ...(banner ?? []),
        ...(message.type === 'reset' && round ? ruleLines(round.state) : []),
      ];
    switch (message.type) {
      case 'verdict':
        return [
          '',
          headline(message.verdict),
          ...turnLines(round.state, message),
          ...warningLines(message),
          ...specificationLines(message.verdict),
          ...detailLines(message, columns),
          ...outputLines(message.verdict),
        ];
      case 'turn':
        return [`${asText(driver(round.state))} has the keyboard.`];
      case 'show-counterexample':
        return counterexampleLines(this.#laws, columns);
      case 'show-output':
        return wholeOutput(this.#verdict);
      default:
        return adviceLines(message, round.rules, Infinity);
    }
  }
}
