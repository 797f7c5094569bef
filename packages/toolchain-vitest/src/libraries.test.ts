import { resolve } from 'node:path';
import { expect, test } from 'vitest';
import { missingPackage } from './libraries.ts';

const folder = resolve('/kit/workbench');
const advice = (message: string) => missingPackage({ message }, folder)?.message;

test.each([
  ["Cannot find package 'lodash' imported from src/life.ts", 'lodash'],
  ["Cannot find module 'lodash/fp'", 'lodash'],
  ["Cannot find package '@acme/grid/cells'", '@acme/grid'],
])('%s: install %s', (message, name) => {
  expect(advice(message)).toContain(`\`npm install --prefix "${folder}" ${name}\``);
});

test.each(['./grid', '/src/grid', 'C:/src/grid'])('%s is a file, not a package', (path) => {
  expect(advice(`Cannot find module '${path}'`)).toBeUndefined();
});

test.each(['a; b', '--global', '$(a)'])('%j never goes into a command', (name) => {
  expect(advice(`Cannot find package '${name}'`)).not.toContain('npm');
});
