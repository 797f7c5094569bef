import { mkdirSync, mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { delimiter, dirname, join } from 'node:path';
import { expect, onTestFinished, test, vi } from 'vitest';
import { hint, oneWord, withHints } from './hint.ts';

const startedBy = (version) => ({ npm_config_user_agent: `pnpm/${version} npm/? node/?` });

function onLaptop(platform, programs, env = startedBy('10.34.10')) {
  const root = mkdtempSync(join(tmpdir(), 'kata-hint-'));
  const files = programs.map((program) => join(root, program));
  for (const file of files) {
    mkdirSync(dirname(file), { recursive: true });
    writeFileSync(file, '');
  }
  vi.stubGlobal('process', { platform, env: { ...env, PATH: files.map(dirname).join(delimiter) } });
  onTestFinished(() => {
    vi.unstubAllGlobals();
    rmSync(root, { recursive: true });
  });
}

test.each([
  ['darwin', [], 'npx pnpm'],
  ['darwin', ['bin/pnpm'], 'pnpm'],
  ['linux', ['node_modules/.bin/pnpm'], 'npx pnpm'],
  ['win32', [], 'npx.cmd pnpm'],
  ['win32', ['npm/pnpm', 'npm/pnpm.ps1', 'npm/pnpm.cmd'], 'pnpm.cmd'],
  ['win32', ['pnpm/pnpm.exe'], 'pnpm.exe'],
  ['win32', ['node_modules/.bin/pnpm.cmd'], 'npx.cmd pnpm'],
])('on %s with %j, a hint starts with %s', (platform, programs, start) => {
  onLaptop(platform, programs);
  expect(hint('kata:list')).toBe(`${start} kata:list`);
  expect(withHints('`pnpm kata:new` opens one.')).toBe(`\`${start} kata:new\` opens one.`);
});

test.each([
  ['pnpm 9', 'pnpm run', startedBy('9.15.9')],
  ['pnpm 12', 'pnpm', startedBy('12.30.1')],
  ['npx', 'npx pnpm', { ...startedBy('12.30.1'), npm_config_npm_version: '11.19.1' }],
  ['node', 'npx pnpm', {}],
])('with a pnpm of their own, someone who typed %s is told %s', (_, start, env) => {
  onLaptop('linux', ['bin/pnpm'], env);
  expect(hint('test --watch')).toBe(`${start} test --watch`);
});

test.each([
  ['src/life.test.ts', 'src/life.test.ts'],
  ['src/life copy.test.ts', '"src/life copy.test.ts"'],
  ['src/life(1),b.test.ts', '"src/life(1),b.test.ts"'],
])('%s is typed as %s', (name, typed) => {
  expect(oneWord(name)).toBe(typed);
});
