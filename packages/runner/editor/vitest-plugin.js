// Each workbench's vitest.config.js imports this file by its path, so it must stay where it is.
import { load } from '../../bundle/src/index.js';

/** @returns {Promise<import('vite').Plugin>} */
export async function jestAndMocha() {
  const plugin = await load(
    new URL('../../toolchain-vitest/src/compatibility/plugin.ts', import.meta.url),
  );
  return /** @type {typeof import('../../toolchain-vitest/src/compatibility/plugin.ts')} */ (
    plugin
  ).compatibility();
}
