import { law, type Cases, type Law, type Twist } from '@kata/laws';
import fc from 'fast-check';
import { drawn, moved, type Cell, type Cells, type Size } from '../cells.ts';
import { collidingGroups } from '../laws/distant-groups.ts';
import { onlyAPart } from '../laws/famous-patterns.ts';
import { nextLaws } from '../laws/laws.ts';
import { livesLaws } from '../laws/lives-laws.ts';
import { edgePatterns } from '../laws/near-edge.ts';
import { phases, soupIn, withFewerCells } from '../laws/patterns.ts';
import { Step } from '../laws/step.ts';
import { conway, torus } from '../world.ts';

interface Wrapped {
  readonly size: Size;
  readonly cells: Cells;
  readonly preface?: string;
}

// None is square, so that a width mistaken for a height shows.
const usual = { width: 11, height: 10 };
const tall = { width: 5, height: 7 };
const small = { width: 6, height: 5 };
/** Holds both 1,11 and 11,1, whose keys may collide. */
const large = { width: 15, height: 14 };

const usualWorld = torus(usual);

const wrapLaw = (name: string, cases: () => Cases<Wrapped>): Law =>
  law<Wrapped>({
    name,
    needs: ['next'],
    cases: () => ({
      ...cases(),
      simpler: ({ size, cells }) =>
        withFewerCells(cells).map((fewer) => ({ size, cells: fewer, preface: onlyAPart })),
    }),
    check: ({ size, cells, preface }, caller) =>
      new Step(torus(size), cells, caller).mustBeRight(preface),
  });

const sized = (size: Size, patterns: readonly Cells[]): Wrapped[] =>
  patterns.map((cells) => ({ size, cells }));

const inSmall = (patterns: readonly Cells[]): Cases<Wrapped> => ({
  examples: sized(small, patterns),
});

const blinkersAt = (picture: string, ...corners: Cell[]): Cases<Wrapped> =>
  inSmall(corners.flatMap((corner) => phases(torus(small), moved(drawn(picture), corner), 2)));

const side = fc.integer({ min: 3, max: 10 });

const wrapLaws = [
  wrapLaw('The left edge meets the right', () => blinkersAt('O O O', [0, 1], [5, 1])),
  wrapLaw('The top edge meets the bottom', () => blinkersAt('OOO', [1, 0], [1, 4])),
  wrapLaw('The four corners touch', () =>
    inSmall([drawn('O....O . . . O....O'), drawn('O....O . . . O')]),
  ),
  wrapLaw('A glider leaves on one side and comes back on the other', () =>
    inSmall(phases(torus(small), drawn('.O. ..O OOO'), 24)),
  ),
  wrapLaw('A world of any size wraps around', () => ({
    examples: sized(
      large,
      collidingGroups(torus(large)).map((groups) => groups.flat()),
    ),
    optionalExamples: [usual, tall].flatMap((size) => sized(size, edgePatterns(size))),
    random: fc
      .record({ width: side, height: side })
      .chain((size) => soupIn({ left: 0, top: 0, ...size }).map((cells) => ({ size, cells }))),
    runs: 30,
  })),
];

export const wrapAround: Twist = {
  name: 'wrap-around',
  card: `## The world wraps around

The world now has a size, and its opposite edges meet. A cell on the left edge has neighbors on the right edge, and a cell on the top edge has neighbors on the bottom edge. This blinker stands on the left edge:

\`\`\`text
. . . . .    . . . . .
O . . . .    . . . . .
O . . . . -> O O . . O
O . . . .    . . . . .
. . . . .    . . . . .
\`\`\`

\`next\` gets one more argument, the world's size. \`lives\` stays as it is.

\`\`\`ts
next(cells: [number, number][], size: { width: number; height: number })
\`\`\`

x runs from 0 to width - 1, and y from 0 to height - 1. Each side is at least 3, and the size may differ from one call to the next. If your adapter exports a \`size\` of its own, it no longer counts.
`,
  laws: [...livesLaws(conway), ...nextLaws(() => usualWorld, ...wrapLaws)],
};
