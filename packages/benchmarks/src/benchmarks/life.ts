import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import type { Benchmark, Figure } from '../benchmark.ts';
import {
  bgolly,
  fasterAlgorithm,
  gollyPatterns,
  gollyPopulation,
  gollyVersion,
  withoutGolly,
} from '../life/golly.ts';
import { kit, measure, measureBoth, type Measured, type Program } from '../measure.ts';
import { soup } from '../life/soup.ts';

const lifeRun = (pattern: string, generations: number | string): Program =>
  kit('life', 'run', pattern, '--generations', String(generations), '--json');

/** Whole commands are timed, with the engine's own choice of stepper. */
export const benchmark: Benchmark = function* () {
  const folder = mkdtempSync(join(tmpdir(), 'kata-life-'));
  const soupFile = (side: number, grid = ''): string => {
    const file = join(folder, `soup-${side}${grid && '-bounded'}.rle`);
    writeFileSync(file, soup(side, `B3/S23${grid}`));
    return file;
  };

  try {
    // The first run after a change builds the command.
    measure(lifeRun('block', 0));
    const [gun, startUp] = measureBoth(lifeRun('gosper-gun', '2^60'), lifeRun('block', 0), 9);
    checkPopulation(gun, 192_153_584_101_141_204n);
    yield ratio('Gosper gun, 2^60 generations', 'seconds', gun, startUp, 'start-up alone', 2);

    const [small, large] = [soupFile(1024), soupFile(3238)];
    const [tenfold, single] = measureBoth(lifeRun(large, 1000), lifeRun(small, 1000), 3);
    yield ratio('Soup with ten times the cells', 'seconds', tenfold, single, '1024×1024', 12);
    yield ratio('Soup with ten times the cells', 'megabytes', tenfold, single, '1024×1024', 12);

    const version = gollyVersion();
    if (!version) {
      yield withoutGolly;
      return;
    }
    yield {
      work: 'Peer',
      result: `bgolly ${version}. On a torus, Golly 5 is 3.7 times faster than 3.3`,
    };
    yield* besideGolly('1024×1024 soup, 1,000 generations', small, 1000, { seconds: 2 });
    yield* besideGolly('1024×1024 soup, 10,000 generations', small, 10_000, { seconds: 1 });
    const torus = soupFile(1024, ':T1024,1024');
    yield* besideGolly('1024×1024 torus, 1,000 generations', torus, 1000, { seconds: 0.25 });
    for (const [name, file] of [
      ['Turing machine', 'Life/Signal-Circuitry/Turing-Machine-3-state.rle'],
      ['Metapixel galaxy', 'HashLife/metapixel-galaxy.mc.gz'],
    ] as const) {
      const path = join(gollyPatterns, file);
      yield* besideGolly(`${name}, 2^20 generations`, path, 2 ** 20, {
        seconds: 0.8,
        megabytes: 2,
      });
    }
  } finally {
    rmSync(folder, { recursive: true });
  }
};

function* besideGolly(
  work: string,
  file: string,
  generations: number,
  most: { seconds: number; megabytes?: number },
): Generator<Figure> {
  const algorithm = fasterAlgorithm(file, generations);
  const [ours, theirs] = measureBoth(
    lifeRun(file, generations),
    bgolly(file, generations, algorithm),
  );
  checkPopulation(ours, gollyPopulation(file, generations, algorithm));
  yield ratio(work, 'seconds', ours, theirs, algorithm, most.seconds);
  if (most.megabytes) yield ratio(work, 'megabytes', ours, theirs, algorithm, most.megabytes);
}

function checkPopulation({ output }: Measured, expected: bigint): void {
  const { population } = JSON.parse(output) as { population: string };
  if (population !== String(expected))
    throw new Error(`${population} cells, but ${expected} is right.`);
}

function ratio(
  work: string,
  unit: 'seconds' | 'megabytes',
  ours: Measured,
  theirs: Measured,
  peer: string,
  most: number,
): Figure {
  const times = ours[unit] / theirs[unit];
  if (Number.isNaN(times)) return { work, result: 'memory not measured: this needs GNU time' };
  const show = (run: Measured): string =>
    unit === 'seconds' ? `${run.seconds.toFixed(2)} s` : `${run.megabytes.toFixed(0)} MB`;
  return {
    work,
    result: `${show(ours)}, ${peer} ${show(theirs)}, ${times.toFixed(2)}×`,
    target: { says: `at most ${most}×`, met: times <= most },
  };
}
