import { expect, test } from 'vitest';
import { besideOwn } from './own-configs.ts';

const kits = {
  'package.json': '{ "type": "module", "scripts": { "test": "kit" } }',
  'tsconfig.json': 'kit',
  'vitest.config.js': 'kit',
  'eslint.config.js': 'kit',
};
const given = (starter) => ({ ...starter, ...besideOwn(kits, { starter }) });

test("a starter keeps its configs and its kind of module, and gains the kit's commands", () => {
  const files = given({
    'package.json': '\ufeff{ "scripts": { "test": "jest", "compile": "tsc" } }',
    'tsconfig.json': 'own',
  });
  expect(JSON.parse(files['package.json'])).toEqual({ scripts: { test: 'kit', compile: 'tsc' } });
  expect(files).toMatchObject({ 'tsconfig.json': 'own', 'vitest.config.mjs': 'kit' });
});

test('its vitest config gives way only if it cannot load', () => {
  const own =
    "import { defineConfig } from 'vitest/config';\nimport 'node:path';\nimport './a.js';";
  const files = given({ 'vite.config.ts': own });
  expect(files['vite.config.ts']).toBe(own);
  expect(files).not.toHaveProperty(['vitest.config.js']);
  expect(given({ 'vite.config.ts': `${own}\nimport b from '@a/b/c';` })['vite.config.ts']).toMatch(
    /^\/\/ .* needs @a\/b\.$/m,
  );
});

test('a damaged package.json is named', () => {
  expect(() => given({ 'package.json': '{' })).toThrow('package.json is not JSON');
});
