import { runInNewContext } from 'node:vm';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { markStatements } from './mark-statements.ts';
import { readSource } from './read-source.ts';

function run(text) {
  const lines = [];
  const marked = markStatements('a.js', text, (line) => `reach(${lines.push(line) - 1})`);
  const [reached, log] = [new Set(), []];
  runInNewContext(marked, { reach: (mark) => reached.add(mark), log });
  return {
    marked,
    log,
    missed: lines.filter((_, mark) => !reached.has(mark)).sort((a, b) => a - b),
  };
}

test('the lines that are missed are those that say so', () => {
  const text = `'use strict' // é 🙂\r
    function fee(sum) {
      let late
      if (sum > 50)
        return 0 // missed
      else if (sum < 0) {
        throw new Error() // missed
      }
      switch (sum) {
        case 2:
          return 2 // missed
      }
      for (const each of []) late = each // missed
      return 4
    }
    const unused = () =>
      ({ fee }) // missed
    class Till {
      total = 0 // missed
    }
    fee(1)`;
  const expected = text
    .split('\n')
    .flatMap((line, index) => (/missed/.test(line) ? index + 1 : []));
  expect(run(text).missed).toEqual(expected);
});

test('types and declarations get no mark', () => {
  const text = `import { a } from './a';
    export * from './b';
    export interface Shape { size: number }
    export declare const b = 1;
    export default abstract class Box { abstract open(): void; }
    export const c = <T,>(value: T): T => value;`;
  const lines = [];
  const marked = markStatements('a.ts', text, (line) => String(lines.push(line)));
  expect(lines).toEqual([6, 6]);
  expect(readSource('a.ts', marked).syntaxError).toBeUndefined();
});

test('marked code does what the code did, on the same lines', () => {
  const { statement } = fc.letrec((tie) => {
    const around = (write) => fc.tuple(tie('statement'), tie('statement')).map(write);
    return {
      statement: fc.oneof(
        { maxDepth: 4 },
        fc.nat(9).map((value) => `log.push(${value});`),
        fc.constant('void [1].map((a) => (b) => log.push(a, b))[0](2)\n'),
        fc.constant('f = () => log.length\n'),
        around(([one]) => `if (log.length % 2) ${one}`),
        around(([one, other]) => `if (log.length % 3) ${one}else ${other}`),
        around(([one, other]) => `{${one}${other}}`),
        around(([one]) => `for (const a of [1, 2])${one}`),
        around(([one]) => `do ${one}while (false)\n`),
        around(([one, other]) => `switch (log.length) { case 1:${one}default:${other}}`),
      ),
    };
  });
  fc.assert(
    fc.property(statement, (inner) => {
      const text = `again: for (const turn of [1, 2]) { ${inner}continue again }`;
      const [log, marked] = [[], run(text)];
      runInNewContext(text, { log });
      expect(marked.log).toEqual(log);
      expect(marked.marked.split('\n')).toHaveLength(text.split('\n').length);
    }),
  );
});
