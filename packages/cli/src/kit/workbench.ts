import { existsSync, realpathSync } from 'node:fs';
import { isAbsolute, posix, relative, sep } from 'node:path';
import type { Toolchain, ToolchainOptions } from '@kata/toolchain';
import { openWorkbench, systemClock, type Language, type Workbench } from '@kata/workbench';
import { hint } from '../terminal/hint.ts';
import { root, store, typedPath, workbenchFolder } from './places.ts';
import { openToolchain } from './toolchain.ts';

/** This kit's workbench. A toolchain starts no process until code is run or checked. */
export function thisWorkbench(
  options: Pick<ToolchainOptions, 'timeout' | 'keepsWarm'> = {},
): Workbench {
  const toolchains = new Map<string, Toolchain>();
  async function toolchainFor(language: Language): Promise<Toolchain> {
    const key = JSON.stringify(language);
    const toolchain =
      toolchains.get(key) ??
      (await openToolchain(language, { ...options, folder: workbenchFolder, store }));
    toolchains.set(key, toolchain);
    return toolchain;
  }
  return openWorkbench({ root, clock: systemClock, toolchainFor, hint });
}

/** A path inside the workbench, typed from where the user stands or from the workbench's top. */
export function workbenchPath(typed: string): string {
  // The path may lead through a link, as /tmp does on macOS.
  const path = [workbenchFolder, typedPath(typed)].every((each) => existsSync(each))
    ? relative(realpathSync(workbenchFolder), realpathSync(typedPath(typed)))
    : '..';
  const isInside = !path.startsWith('..') && !isAbsolute(path);
  return posix.normalize((isInside ? path : typed).replaceAll(sep, '/'));
}
