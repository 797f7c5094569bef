import { describeClock, describeThresholds, statedRules } from '@kata/round';
import type { RoundChange } from '@kata/workbench';
import { asText } from '../terminal/as-text.ts';
import { hint } from '../terminal/hint.ts';
import { terminalColumns } from '../terminal/wrap.ts';
import { recapLines } from './recap.ts';
import { replayLine } from './replay.ts';
import { describeRound } from './rules.ts';

/** What `kata:new` and `kata:reset` say: the recap, what became of the code, and where to begin. */
export function changeLines(
  { round, recap, code, firstFile = '', isWatched, notes = [] }: RoundChange,
  verb: string,
): string[] {
  const { rules, state } = round;
  const thresholds = describeThresholds(rules, state);
  const fate = {
    deleted: [`The code is deleted. If that was an accident: ${hint('kata:reset --undo')}`],
    kept: ['The code stays as it is.'],
    untouched: [],
  };
  return [
    ...(recap ? [...recapLines(recap, terminalColumns()), ''] : []),
    ...fate[code],
    ...(recap && code === 'deleted' ? [replayLine()] : []),
    `${verb} ${describeRound(round)}${thresholds && ` (${thresholds})`}. ${describeClock(state.clock)}`,
    ...[...notes, ...statedRules(state)].map(asText),
    '  Read   katas/workbench/README.md',
    `  Edit   katas/workbench/${firstFile}`,
    isWatched ? '  The watcher is running, and follows along.' : `  Watch  ${hint('test --watch')}`,
  ];
}
