import { spawn } from 'node:child_process';
import { lstatSync, mkdtempSync, readdirSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { ownShell, Running, type ScratchKit } from '@kata/scratch';
import { inScratchKit } from '../round/in-scratch-kit.ts';

export const benchmark = inScratchKit(async function* (kit) {
  const caches = mkdtempSync(join(tmpdir(), 'kata-caches-'));
  rmSync(kit.path('node_modules'), { recursive: true });
  try {
    const { packageManager } = JSON.parse(kit.read('package.json')) as { packageManager: string };
    const seconds = (script: string, until: RegExp): Promise<number> =>
      secondsUntil(until, `npx -y ${packageManager} ${script}`, kit, caches);

    const firstVerdict = await seconds('kata:new && npx pnpm test', /RED/);
    yield {
      work: 'From a fresh copy and empty caches to the first verdict',
      result: `${firstVerdict.toFixed(0)} s`,
    };

    const size = megabytesIn(kit.path('node_modules'));
    yield {
      work: 'node_modules',
      result: `${size.toFixed(0)} MB`,
      target: { says: 'under 250 MB', met: size < 250 },
    };

    const passed = /\d+ passed, 0 failed/;
    const [first, second] = [await seconds('check', passed), await seconds('check', passed)];
    yield {
      work: 'A second check',
      result: `${second.toFixed(1)} s, against ${first.toFixed(0)} s for the first`,
      target: { says: 'at most a tenth', met: second <= first / 10 },
    };
  } finally {
    rmSync(caches, { recursive: true });
  }
});

async function secondsUntil(
  output: RegExp,
  line: string,
  kit: ScratchKit,
  caches: string,
): Promise<number> {
  const env = {
    ...ownShell(),
    npm_config_cache: join(caches, 'npm'),
    pnpm_config_store_dir: join(caches, 'store'),
    pnpm_config_cache_dir: join(caches, 'pnpm'),
  };
  const start = performance.now();
  const running = new Running(spawn(line, { shell: true, cwd: kit.folder, env }));
  let elapsed: number | undefined;
  running.child.stdout.on('data', () => {
    if (output.test(running.stdout)) elapsed ??= performance.now() - start;
  });
  const { stdout, stderr } = await running.finished;
  if (elapsed === undefined) throw new Error(`${line} failed:\n${stdout}${stderr}`);
  return elapsed / 1000;
}

/** Space on the disk, as `du` counts it: a file with several names counts once. */
function megabytesIn(folder: string, seen = new Set<number>()): number {
  return readdirSync(folder).reduce((sum, name) => {
    const stats = lstatSync(join(folder, name));
    if (seen.has(stats.ino)) return sum;
    seen.add(stats.ino);
    return (
      sum + stats.blocks / 2048 + (stats.isDirectory() ? megabytesIn(join(folder, name), seen) : 0)
    );
  }, 0);
}
