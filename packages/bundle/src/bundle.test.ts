import { execFileSync } from 'node:child_process';
import { mkdirSync, mkdtempSync, rmSync, statSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { fileURLToPath, pathToFileURL } from 'node:url';
import fc from 'fast-check';
import { afterAll, expect, test } from 'vitest';
import { bundle } from './bundle.js';

const scratch = fileURLToPath(new URL('../.turbo', import.meta.url));
mkdirSync(scratch, { recursive: true });
const folder = mkdtempSync(join(scratch, 'a #1 é '));
const entry = pathToFileURL(join(folder, 'main.ts'));
const write = (file: string, text: string) => writeFileSync(join(folder, file), text);
const run = async () =>
  execFileSync(process.execPath, [await bundle(entry)], { encoding: 'utf8' }).trim();

afterAll(async () => {
  rmSync(dirname(await bundle(entry)), { recursive: true });
  rmSync(folder, { recursive: true });
});

test('a module finds the files beside its source, and the libraries of its package', async () => {
  write(
    'main.ts',
    "import { version } from 'esbuild';\nconsole.log(new URL('card.md', import.meta.url).href, typeof version);",
  );
  expect(await run()).toBe(`${pathToFileURL(join(folder, 'card.md')).href} string`);
});

test('so does a module with JSX', async () => {
  write('tsconfig.json', '{ "compilerOptions": { "jsx": "react", "jsxFactory": "show" } }');
  write('main.ts', "import { page } from './page.tsx';\nconsole.log(page);");
  write(
    'page.tsx',
    'const show = (_: string, { of }: { of: string }) => of;\nexport const page = <a of={import.meta.url} />;',
  );
  expect(await run()).toBe(pathToFileURL(join(folder, 'page.tsx')).href);
});

test('text that only mentions import.meta.url stays as it is', async () => {
  write('main.ts', "console.log('f(import.meta.url)');");
  expect(await run()).toBe('f(import.meta.url)');
});

test('an unchanged module is not built again', async () => {
  write('main.ts', 'console.log(1 as number);');
  const built = statSync(await bundle(entry)).ino;
  expect(statSync(await bundle(entry)).ino).toBe(built);
});

test('a bundle follows every change to what it imports', async () => {
  write(
    'main.ts',
    "const { value } = await import('./value.ts');\nconsole.log(value);\nexport {};",
  );
  await fc.assert(
    fc.asyncProperty(fc.nat(9), async (value) => {
      write('value.ts', `export const value: number = ${value};`);
      expect(await run()).toBe(String(value));
    }),
    { numRuns: 5 },
  );
});
