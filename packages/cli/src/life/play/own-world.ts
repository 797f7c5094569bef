import { Pattern } from '@kata/life';
import { BadInput } from '@kata/store';
import type { TestRun } from '@kata/toolchain';
import { openAdapter, requireRound } from '@kata/workbench';
import * as z from 'zod';
import { thisWorkbench } from '../../kit/workbench.ts';
import { asLines } from '../../terminal/as-text.ts';
import type { Playable } from './playable.ts';

export { explain } from '@kata/store';

type Cell = [x: number, y: number];

const mostCells = 10_000;
const cellsSchema = z.array(z.tuple([z.int(), z.int()]));
const sizeSchema = z.object({ width: z.int(), height: z.int() });

class OwnCodeFailed extends Error {}

/** Plays a pattern with the code in the workbench. If that fails, it says why, and the exit code is 1. */
export async function withOwnWorld(
  pattern: Pattern,
  play: (world: Playable) => Promise<void>,
): Promise<void> {
  const open = await requireRound(thisWorkbench());
  if (open.round.kata !== 'life')
    throw new BadInput(`--mine needs a round of Life, and this one is ${open.round.kata}.`);
  if (pattern.population > mostCells)
    throw new BadInput(`--mine takes up to ${mostCells} cells. Choose a smaller pattern.`);
  try {
    const call = openAdapter(open);
    const size = await call('size', []);
    if ('problem' in size)
      throw new OwnCodeFailed(`Your adapter does not load.\n${size.problem.message}`);
    // Of a list of sizes the first is played, and `next` is told so.
    const extra = z.array(sizeSchema).safeParse(size.value).data?.slice(0, 1) ?? [];
    const cells = centered(pattern, extra[0] ?? sizeSchema.safeParse(size.value).data);
    await play(new OwnWorld(cells, (name, given) => call(name, [...given, ...extra])));
  } catch (error) {
    if (!(error instanceof OwnCodeFailed)) throw error;
    console.error(asLines(error.message).join('\n'));
    process.exitCode = 1;
  } finally {
    await open.toolchain.close();
  }
}

class OwnWorld implements Playable {
  generation = 0n;

  constructor(
    private cells: Cell[],
    private readonly call: TestRun['callAdapter'],
  ) {}

  get pattern(): Pattern {
    return Object.assign(Pattern.of(this.cells), { generation: this.generation });
  }

  async *stepInSlices(generations: bigint): AsyncGenerator<void> {
    for (let left = generations; left > 0n; left--) {
      this.cells = await this.#next();
      this.generation++;
      yield;
    }
  }

  async #next(): Promise<Cell[]> {
    const answer = await this.call('next', [this.cells]);
    const cells = 'value' in answer && cellsSchema.safeParse(answer.value).data;
    if (cells) return cells;
    if ('value' in answer && answer.value === undefined && this.generation === 0n)
      throw new OwnCodeFailed(
        'The adapter file in katas/workbench gave no cells. Uncomment its `next`, and make that return what your code answers.',
      );
    const cause =
      'problem' in answer
        ? answer.problem.message
        : "The adapter's `next` must return a list of [x, y] in whole numbers.";
    throw new OwnCodeFailed(
      `Your code failed to make generation ${this.generation + 1n}.\n${cause}`,
    );
  }
}

/** In a world with edges, the pattern starts in the middle. */
function centered(pattern: Pattern, size?: z.infer<typeof sizeSchema>): Cell[] {
  const { box } = pattern;
  if (!size || !box) return pattern.cells();
  const [spareX, spareY] = [size.width - Number(box.width), size.height - Number(box.height)];
  if (spareX < 0 || spareY < 0) {
    throw new BadInput(
      `The pattern is ${box.width}×${box.height}, and your world only ${size.width}×${size.height}. Choose a smaller pattern.`,
    );
  }
  const [dx, dy] = [(spareX >> 1) - Number(box.left), (spareY >> 1) - Number(box.top)];
  return pattern.cells().map(([x, y]) => [x + dx, y + dy]);
}
