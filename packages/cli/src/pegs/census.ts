import { stepwise } from '@kata/pegs';
import { printJson } from '../terminal/print-json.ts';
import { printLines } from '../terminal/print-lines.ts';
import { asStrings, chart } from './chart.ts';
import { runSearch } from './run-search.ts';
import { readPuzzle, type Options } from './puzzle.ts';
import { shareWithThreads } from './threads.ts';

/** With more holes than this, a census of every start is no longer over in a moment. */
const maxHolesWithoutWarning = 25;

export async function showCensus(options: Options): Promise<void> {
  const { board, isStartGiven, goal } = readPuzzle(options);
  const { length: holes } = board.shape.holes;
  if (!isStartGiven && holes > maxHolesWithoutWarning) {
    console.error(
      `This walks all ${holes} starts together. One start, given with --empty, is quicker.`,
    );
  }
  const limits = { ...goal, share: await shareWithThreads() };
  const census = await runSearch(stepwise.census(isStartGiven ? board : board.shape, limits));

  const { boards, games } = census;
  const winners = census.finishes.filter((hole) => hole === (goal.finish ?? hole)).length;
  const endings = census.byPegs
    .filter((level) => level.games > 0n)
    .map((level) => [level.pegs, level.games] as const)
    .reverse();

  if (options.json) {
    printJson({ boards, winners, games: String(games), gamesByPegsLeft: asStrings(endings) });
  } else {
    printLines([`boards: ${boards}`, `winners: ${winners}`, `games: ${games}`]);
    printLines(['', ...chart(['pegs left', 'games'], endings)]);
  }
}
