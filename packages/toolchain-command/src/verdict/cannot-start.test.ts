import { expect, test } from 'vitest';
import { cmdCannotFind } from './cannot-start.ts';

// The program "cannot-start.test" is installed, as this file.
const shell = { cwd: '/', env: { PATH: import.meta.dirname, PATHEXT: '.EXE;.ts' } };

test.each([
  ['dotnet test', 'Der Befehl "dotnet" ist entweder falsch geschrieben oder\n', true],
  ['cd life && mix test', "'mix' n'est pas reconnu en tant que commande interne\n", true],
  ['"run tests" all', `'"run tests"' は、内部コマンドまたは外部コマンド\n`, true],
  ['tools\\check all', 'Das System kann den angegebenen Pfad nicht finden.\n', true],
  ['cannot-start.test all', '"cannot-start.test" says that "all" failed\n', false],
  ['cd life && cannot-start.test && build\\tests', 'life.c:1: error\n', false],
])('%s, with %j, is not installed: %s', (command, output, isMissing) => {
  expect(cmdCannotFind(command, { code: 1, output }, shell)).toBe(isMissing);
});
