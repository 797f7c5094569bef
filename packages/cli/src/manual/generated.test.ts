// Each test holds a file equal to what it is made from. `pnpm regenerate` rewrites them.
import { join } from 'node:path';
import { readText } from '@kata/store';
import { expect, test } from 'vitest';
import { root } from '../kit/places.ts';
import { builtIn } from '../testing/built-in-templates.ts';
import { stampsNow, stampsFile } from '../testing/translations.ts';
import { templatesPage } from './templates-page.ts';

test('the page of templates is their front matter', async () => {
  await expect(templatesPage(builtIn)).toMatchFileSnapshot(join(root, 'docs/templates.md'));
});

test.each(['.gitignore', 'pnpm-lock.yaml'])(
  '%s has a copy that survives npm pack',
  async (file) => {
    await expect(readText(join(root, file))).toMatchFileSnapshot(
      join(root, 'bin/copies-for-packing', file.replace(/^\./, '')),
    );
  },
);

test('each translation is stamped with the English that it was made from', async () => {
  await expect(`${JSON.stringify(await stampsNow(), null, 2)}\n`).toMatchFileSnapshot(stampsFile);
});
