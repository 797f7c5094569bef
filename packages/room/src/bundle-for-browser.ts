import { fileURLToPath } from 'node:url';
import { forBrowser } from '@kata/bundle';
import { BadInput } from '@kata/store';

const folder = fileURLToPath(new URL('.', import.meta.url));

/** Paths start here. What fails to build is a host's own illustration. */
export const bundleForBrowser = (contents: string, loader: 'js' | 'css'): Promise<string> =>
  forBrowser(contents, loader, folder).catch((error: unknown) => {
    throw new BadInput(`${(error as Error).message}\nPut that file right, and try again.`);
  });
