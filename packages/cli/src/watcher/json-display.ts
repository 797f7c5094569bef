import { driver, takesTurns } from '@kata/round';
import type { Display, Message, RoundStatus } from '@kata/workbench';
import { asText } from '../terminal/as-text.ts';
import { withHints } from '../terminal/hint.ts';
import { printJson } from '../terminal/print-json.ts';

/** One JSON object a line on standard output. Notices are for people, and go to standard error. */
export const jsonDisplay: Display = {
  everyLaw: true,
  show(message, { round }) {
    if (message.type === 'notice') console.error(asText(withHints(message.message)));
    const line = toJson(message, round);
    if (line) printJson(line);
  },
};

function toJson(message: Message, round?: RoundStatus): object | undefined {
  const { type } = message;
  const turn = round && takesTurns(round.rules) ? driver(round.state) : null;
  switch (type) {
    case 'verdict': {
      const { color, passing, failing, skipped, unwritten, breakage, warnings } = message.verdict;
      const failed = failing.length || unwritten.length;
      return {
        type,
        color,
        passed: message.verdict.isOneCommand ? 0 : passing.length,
        failed,
        turn,
        skipped: skipped || undefined,
        todo: message.verdict.todo?.length || undefined,
        warnings: warnings?.length ? warnings : undefined,
        problem: breakage ?? unwritten[0] ?? failing[0],
      };
    }
    case 'handover':
    case 'rotate':
    case 'turn':
      return { type, turn };
    case 'hunt':
      return { type, survivor: message.survivor ?? null };
    case 'reset':
      return { type };
    case 'running':
    case 'show-counterexample':
    case 'show-output':
    case 'show-verdict':
    case 'notice':
    case 'status':
    case 'quit':
      return undefined;
    default:
      return message;
  }
}
