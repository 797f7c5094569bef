import { deepStrictEqual } from 'node:assert';
import { Board, shapes, solve } from '@kata/pegs';
import type { Benchmark, Figure } from '../benchmark.ts';
import type { Measured, Program } from '../measure.ts';
import { baselineProgram } from '../pegs/baseline.ts';
import { canPin, checked, medianRun, onCores, pegs } from '../pegs/commands.ts';

// Each answer was computed by a solver that shares no code with ours.
const centralSolutions = '40861647040079968';
const sideSixSolutions = new Map([
  [0, '43419942138'],
  [1, '82905434589'],
  [3, '113077359159'],
  [4, '29235690234'],
  [7, '266871356732'],
]);

const rounds = [1, 2, 3];
const noPeer = 'no peer without --baseline';

/** All are whole commands, start-up included. */
export const benchmark: Benchmark = function* ({ baseline }) {
  const peer = baseline === undefined ? undefined : baselineProgram(baseline);
  yield slowestSolution();

  const { onTwo, onOne, theirs } = centralCounts(peer);
  const central = 'English central game, counted to the center';
  yield timeAgainst(theirs, `${central}, on ${canPin ? 'two' : 'all'} cores`, onTwo.seconds, 1);
  yield onOne
    ? timeAgainst(theirs, `${central}, on one core`, onOne.seconds, 1.4)
    : { work: `${central}, on one core`, result: 'not measured without taskset and two cores' };
  yield memoryOfCount(onTwo, theirs);
  yield timeAgainst(theirs, 'Side 6, five counts', sideSixSeconds(), 0.5);

  const walked = checked(
    pegs('census --board english --empty 16 --json'),
    '"boards":187636299,',
    '"games":"577116156815309849672"',
    '"1":"81723294080159936"',
  );
  yield timeAgainst(theirs, 'English census from the center', walked.seconds, 8);
  yield memoryOfCensus(walked);

  const anywhere = checked(
    pegs('count --board english --empty 16 --json'),
    '"solutions":"81723294080159936"',
    '"1":"10215411760019992"',
    `"16":"${centralSolutions}"`,
  );
  yield timeAgainst(theirs, 'English central game, counted by finish', anywhere.seconds);
};

function slowestSolution(): Figure {
  const starts = (['english', 'french'] as const).flatMap((name) =>
    [...shapes[name].holes.keys()]
      .filter((hole) => solve(new Board(hole, shapes[name])).outcome === 'solved')
      .map((hole) => `--board ${name} --empty ${hole}`),
  );
  deepStrictEqual(starts.length, 33 + 16);

  // The slowest of many would be whichever met a busy moment, so each gets its best of three.
  const laps = rounds.map(() => [
    checked(pegs('solve --help'), 'Usage').seconds,
    ...starts.map((start) => checked(pegs(`solve ${start}`), 'Solved').seconds),
  ]);
  const best = (entry: number): number => Math.min(...laps.map((lap) => lap[entry] ?? NaN));
  const [slowest, startUp] = [Math.max(...starts.map((_, n) => best(n + 1))), best(0)];
  return {
    work: `One solution, from the slowest of ${starts.length} English and French starts`,
    result: `${slowest.toFixed(2)} s; start-up alone ${startUp.toFixed(2)} s; ${(slowest / startUp).toFixed(2)}×`,
    target: { says: 'at most 2×', met: slowest <= 2 * startUp },
  };
}

/** They take turns, so that a busy moment slows them all. */
function centralCounts(peer?: Program): { onTwo: Measured; onOne?: Measured; theirs?: Measured } {
  const count = pegs('count --board english --empty 16 --finish 16 --json');
  const answer = `"solutions":"${centralSolutions}"`;
  const runs = rounds.map(() => ({
    theirs: peer ? [checked(peer, centralSolutions)] : [],
    onTwo: checked(canPin ? onCores('0,1', count) : count, answer),
    onOne: canPin ? [checked(onCores('0', count), answer)] : [],
  }));
  return {
    onTwo: medianRun(runs.map(({ onTwo }) => onTwo)),
    onOne: canPin ? medianRun(runs.flatMap(({ onOne }) => onOne)) : undefined,
    theirs: peer && medianRun(runs.flatMap(({ theirs }) => theirs)),
  };
}

const sideSixSeconds = (): number =>
  [...sideSixSolutions]
    .map(([hole, solutions]) =>
      checked(pegs(`count --board triangle6 --empty ${hole} --json`), `"solutions":"${solutions}"`),
    )
    .reduce((total, { seconds }) => total + seconds, 0);

function timeAgainst(
  peer: Measured | undefined,
  work: string,
  seconds: number,
  most?: number,
): Figure {
  const ours = `${seconds.toFixed(1)} s`;
  if (!peer) return { work, result: `${ours}; ${noPeer}` };
  const ratio = seconds / peer.seconds;
  return {
    work,
    result: `${ours}; the baseline's count ${peer.seconds.toFixed(1)} s; ${ratio.toFixed(2)}×`,
    target: most === undefined ? undefined : { says: `at most ${most}×`, met: ratio <= most },
  };
}

const unmeasured = (work: string): Figure => ({ work, result: 'not measured without GNU time' });

function memoryOfCount({ megabytes }: Measured, peer: Measured | undefined): Figure {
  const work = 'Peak memory of that count, with its threads';
  if (Number.isNaN(megabytes)) return unmeasured(work);
  const ours = `${megabytes.toFixed(0)} MB`;
  if (!peer) return { work, result: `${ours}; ${noPeer}` };
  const ratio = megabytes / peer.megabytes;
  return {
    work,
    result: `${ours}; the baseline ${peer.megabytes.toFixed(0)} MB; ${ratio.toFixed(2)}×`,
    target: { says: 'at most 2×', met: ratio <= 2 },
  };
}

function memoryOfCensus({ megabytes }: Measured): Figure {
  const work = 'Peak memory of that census';
  if (Number.isNaN(megabytes)) return unmeasured(work);
  return {
    work,
    result: `${megabytes.toFixed(0)} MB`,
    target: { says: 'under 500 MB', met: megabytes < 500 },
  };
}
