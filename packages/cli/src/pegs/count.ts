import { stepwise } from '@kata/pegs';
import { printJson } from '../terminal/print-json.ts';
import { printLines } from '../terminal/print-lines.ts';
import { asStrings, chart } from './chart.ts';
import { runSearch } from './run-search.ts';
import { withNumbers } from './pictures.ts';
import { readPuzzle, type Options } from './puzzle.ts';
import { shareWithThreads } from './threads.ts';

export async function showCount(options: Options): Promise<void> {
  const { board, goal } = readPuzzle(options);
  const share = await shareWithThreads();
  const { solutions, byFinish } = await runSearch(stepwise.count(board, { ...goal, share }));

  if (options.json) {
    printJson({ solutions: String(solutions), solutionsByFinish: asStrings([...byFinish]) });
  } else {
    printLines([...withNumbers(board), '', `solutions: ${solutions}`]);
    if (solutions > 0n) printLines(['', ...chart(['finish', 'solutions'], [...byFinish])]);
  }
}
