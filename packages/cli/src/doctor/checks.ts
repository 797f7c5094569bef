import { once } from 'node:events';
import { watch, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { combine } from '@kata/round';
import { javascriptToolchain } from '@kata/toolchain-vitest';
import { readText, Store } from '@kata/store';
import type { Toolchain } from '@kata/toolchain';
import { catalog, root } from '../kit/places.ts';
import { npx } from '../terminal/hint.ts';
import { measureWidth } from './measure-width.ts';
import { verdictOn } from './verdict-on.ts';

/** One thing to know about a laptop. It returns what it found, and throws what is wrong. */
export interface Check {
  readonly name: string;
  /** `folder` is an empty one, on the same disk as the workbench. */
  readonly run: (folder: string) => string | Promise<string>;
  readonly fix: string;
}

const reinstall = `Delete the node_modules folder. Then, with a network, run \`${npx()} -y ${packageManager()} kata:doctor\`.`;
const unblock = 'If an antivirus program guards this folder, allow Node in it. Otherwise: ';

export const checks: readonly Check[] = [
  { name: 'Install', fix: reinstall, run: checkInstall },
  {
    name: 'File watching',
    fix: 'Move the kit to a local disk, out of any network drive, synced folder or folder shared with a container.',
    run: checkWatching,
  },
  { name: 'Verdicts', fix: unblock + reinstall, run: checkVerdicts },
  { name: 'Advice', fix: unblock + reinstall, run: checkAdvice },
  {
    name: 'Glyphs',
    fix: 'Set the terminal to UTF-8, or use another, such as Windows Terminal or the one in your editor.',
    run: checkGlyphs,
  },
];

function packageManager(): string {
  return (JSON.parse(readText(join(root, 'package.json'))) as { packageManager: string })
    .packageManager;
}

async function checkInstall(): Promise<string> {
  // The launcher has checked the libraries. This bundles each kata, which then need not happen on the day.
  await Promise.all(catalog.katas.all().map(({ name }) => catalog.katas.load(name)));
  return 'complete, so no network is needed';
}

async function checkWatching(folder: string): Promise<string> {
  const watcher = watch(folder);
  try {
    const changed = once(watcher, 'change', { signal: AbortSignal.timeout(5000) });
    // On macOS, a watch takes a moment to begin.
    await sleep(100);
    writeFileSync(join(folder, 'saved.txt'), '');
    await changed;
    return 'a save is noticed at once';
  } catch {
    throw new Error('a save went unnoticed, so verdicts would be up to a second late');
  } finally {
    watcher.close();
  }
}

const toolchainIn = (folder: string): Toolchain =>
  javascriptToolchain({ folder, store: new Store(folder), timeout: 30_000 });

async function checkVerdicts(folder: string): Promise<string> {
  const toolchain = toolchainIn(folder);
  try {
    // A file that imports from Node runs in another kind of process.
    for (const [sum, color, imports] of [
      [3, 'red', ''],
      [2, 'green', "import 'node:os';"],
    ] as const) {
      const test = `${imports}import { expect, test } from 'vitest';\ntest('adds', () => expect(1 + 1).toBe(${sum}));`;
      const verdict = await verdictOn(toolchain, [['sum.test.ts', test]]);
      if (verdict.color !== color)
        throw new Error(
          `a test that should be ${color} was ${verdict.color}. ${verdict.breakage?.message ?? ''}`,
        );
    }
    return 'a failing test is red, and a passing one is green';
  } finally {
    await toolchain.close();
  }
}

async function checkAdvice(folder: string): Promise<string> {
  const toolchain = toolchainIn(folder);
  const rules = { ...combine([]), constraints: ['no-loops'] };
  const files = new Map([['src/loop.ts', 'for (const one of 1);']]);
  const found: number[] = [];
  await toolchain.advise(files, { rules, starter: {} }, (advice) => {
    found.push(advice.type === 'types' ? advice.errors.length : advice.violations.length);
  });
  await toolchain.close();
  if (found.join() !== '1,1') throw new Error('a loop or a type error went unnoticed');
  return 'a broken constraint and a type error are noticed';
}

async function checkGlyphs(): Promise<string> {
  const sample = '⬛⬜✓✗█▁';
  const look = `${sample} should be a dark square, a light square, a check mark, a cross and two bars`;
  const width = await measureWidth(sample);
  if (width === undefined) return `not measured here; ${look}`;
  if (width !== 8)
    throw new Error(`${sample} takes ${width} columns instead of 8, so pictures would be crooked`);
  return look;
}
