import { existsSync } from 'node:fs';
import { delimiter, join } from 'node:path';

/** The path of the pnpm that the user's shell finds, if it finds one. */
export function ownPnpm(): string | undefined {
  // While a script runs, npx and pnpm lend it folders that the user's own shell does not have.
  const folders = (process.env.PATH ?? '')
    .split(delimiter)
    .filter((folder) => !folder.includes('node_modules'));
  return (process.platform === 'win32' ? ['pnpm.cmd', 'pnpm.exe'] : ['pnpm'])
    .flatMap((program) => folders.map((folder) => join(folder, program)))
    .find((path) => existsSync(path));
}

/** Before 10, pnpm takes the options after `test` for its own, unless the line says `run test`. */
export const needsRun = (version: string): boolean => Number.parseInt(version) < 10;
