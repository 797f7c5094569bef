import { LifeError } from './life-error.ts';

/** A two-state rule, and the grid that it runs on. */
export interface Rule {
  /** The usual spelling, such as `B3/S23` or `B36/S23:T10,10`. */
  readonly name: string;
  /** The numbers of live neighbors with which a dead cell is born. */
  readonly birth: readonly number[];
  /** The numbers of live neighbors with which a live cell survives. */
  readonly survival: readonly number[];
  /** The grid's width, or 0 if it is endless. */
  readonly width: number;
  /** The grid's height, or 0 if it is endless. */
  readonly height: number;
  /** Whether opposite edges meet, as on a torus. Otherwise cells beyond an edge are dead. */
  readonly wraps: boolean;
}

/** Keyed by the name's letters and digits, in lower case. */
const commonNames = new Map(
  Object.entries({
    life: 'B3/S23',
    conway: 'B3/S23',
    conwayslife: 'B3/S23',
    gameoflife: 'B3/S23',
    conwaysgameoflife: 'B3/S23',
    '2x2': 'B36/S125',
    '34life': 'B34/S34',
    amoeba: 'B357/S1358',
    anneal: 'B4678/S35678',
    antilife: 'B0123478/S01234678',
    assimilation: 'B345/S4567',
    coagulations: 'B378/S235678',
    coral: 'B3/S45678',
    dayandnight: 'B3678/S34678',
    daynight: 'B3678/S34678',
    diamoeba: 'B35678/S5678',
    drylife: 'B37/S23',
    fredkin: 'B1357/S02468',
    gnarl: 'B1/S1',
    highlife: 'B36/S23',
    lifewithoutdeath: 'B3/S012345678',
    livefreeordie: 'B2/S0',
    longlife: 'B345/S5',
    maze: 'B3/S12345',
    mazectric: 'B3/S1234',
    morley: 'B368/S245',
    move: 'B368/S245',
    pedestrianlife: 'B38/S23',
    replicator: 'B1357/S1357',
    seeds: 'B2/S',
    serviettes: 'B234/S',
  }),
);

const spellings = [
  /^b(?<birth>[0-8]*)[/_]?(?:s(?<survival>[0-8]*))?$/,
  /^s(?<survival>[0-8]*)[/_]?(?:b(?<birth>[0-8]*))?$/,
  /^(?<survival>[0-8]*)\/(?<birth>[0-8]*)$/,
];

const longestSide = 2_000_000_000;

/**
 * Reads `B3/S23`, `b3s23`, `S23/B3`, `23/3` or a name such as `HighLife`. After it may come a
 * bounded plane (`:P10,10`) or a torus (`:T10,10`, `:T10`), in which 0 is an endless side.
 * A grid alone has Conway's rule.
 */
export function parseRule(text: string): Rule {
  // PowerShell can turn `:T10,10` into `:T10 10`, which must not become a side of 1010.
  const withComma = text.replace(/(:\D*\d+)\s+(?=\d)/, '$1,');
  const [fates = '', ...gridParts] = withComma.toLowerCase().replace(/\s/g, '').split(':');
  const refuse = (cause: string): never => {
    throw new LifeError(`Cannot run the rule "${text.trim().slice(0, 80)}". ${cause}`);
  };

  const common = fates === '' && gridParts.length > 0 ? 'life' : fates.replace(/[-_&'’]/g, '');
  const spelled = commonNames.get(common)?.toLowerCase() ?? fates;
  const digits =
    spellings.map((spelling) => spelling.exec(spelled)?.groups).find(Boolean) ??
    refuse(
      'Only two-state B/S rules run, with neighbor counts from 0 to 8. Write one like B3/S23, or a name like HighLife.',
    );
  const [birth, survival] = [countsIn(digits.birth), countsIn(digits.survival)];

  const [, kind, across = '0', down = across] =
    /^(?:([pt])(\d+)(?:,(\d+))?)?$/.exec(gridParts.join(':')) ??
    refuse('Only a plane or a plain torus runs. Write one like :P10,10 or :T10,10.');
  const [width, height] = [Number(across), Number(down)];
  if (Math.max(width, height) > longestSide) {
    refuse('A side may have up to 2 billion cells. Write 0 for an endless one.');
  }
  if (birth.includes(0) && (width === 0 || height === 0)) {
    refuse('B0 would fill an unbounded grid at once. Bound both sides, as in :T100,100.');
  }

  const isBounded = width > 0 || height > 0;
  const wraps = isBounded && kind === 't';
  const grid = isBounded ? `:${wraps ? 'T' : 'P'}${width},${height}` : '';
  const name = `B${birth.join('')}/S${survival.join('')}${grid}`;
  return { name, birth, survival, width, height, wraps };
}

export const toRule = (rule: Rule | string = 'B3/S23'): Rule =>
  typeof rule === 'string' ? parseRule(rule) : rule;

export const hasEdges = ({ width, height }: Rule): boolean => width > 0 || height > 0;

const countsIn = (digits = ''): number[] =>
  [0, 1, 2, 3, 4, 5, 6, 7, 8].filter((count) => digits.includes(String(count)));
