import { readFileSync } from 'node:fs';

/** @type {unknown} */
const manifest = JSON.parse(readFileSync(new URL('../package.json', import.meta.url), 'utf8'));

export const { version, packageManager } =
  /** @type {{ version: string, packageManager: string }} */ (manifest);
