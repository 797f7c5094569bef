import { join, posix } from 'node:path';
import { walk } from '@kata/store';

const installed = /^(\.pnpm\/|\.bin\/|\.modules\.yaml$|\.pnpm-workspace-state)/;
const cache = /(^|\/)\.(cache|vite[^/]*)\/$/;

/** What the install made for these files' packages. The caches beside it hold the pair's code. */
export const libraryFiles = (root: string, files: readonly string[]): string[] =>
  files
    .filter((file) => /^((packages|katas|katas\/templates)\/[^/]+\/)?package\.json$/.test(file))
    .map((file) => posix.join(posix.dirname(file), 'node_modules'))
    .flatMap((folder) =>
      [...walk(join(root, folder), (path) => cache.test(path))]
        .filter(
          ([path, stats]) => stats.isSymbolicLink() || (stats.isFile() && installed.test(path)),
        )
        .map(([path]) => `${folder}/${path}`),
    );
