// Playing a thousand saves would take minutes, so they are stored as docs/formats.md describes.
import { appendFileSync } from 'node:fs';
import type { ScratchKit } from '@kata/scratch';
import { hashOf } from '@kata/toolchain';
import { production } from './sample.ts';

const numbers = (count: number): number[] => Array.from({ length: count }, (_, index) => index);

const testOf = (number: number): string => `test('example ${number}', () => {
  const cells = rule${number}([[0, ${number}], [1, ${number}]]);
  expect(cells).toHaveLength(0);
});
`;

const ruleOf = (number: number, name: string): string => `
export const rule${number} = (${name}: Cell[]): Cell[] =>
  next(${name}).filter(([, y]) => y !== ${number});
`;

/** Adds saves to the open round: a red, a green and two refactorings, over and over. */
export function addSaves(kit: ScratchKit, count: number): void {
  const { open } = JSON.parse(kit.read('.kata/state.json')) as { open: string };
  function keep(text: string, extension = ''): string {
    const hash = hashOf({ bytes: Buffer.from(text) });
    kit.write(`.kata/rounds/${open}/history/${hash}${extension}`, text);
    return hash;
  }

  const began = Date.now();
  for (const save of numbers(count)) {
    const cycle = Math.floor(save / 4);
    const name = [undefined, 'c', 'all', 'cells'][save % 4];
    const rules = numbers(cycle).map((number) => ruleOf(number, 'cells'));
    const code = keep([production, ...rules, name ? ruleOf(cycle, name) : ''].join(''));
    const tests = keep(
      numbers(cycle + 1)
        .map(testOf)
        .join('\n'),
    );
    const files = { 'src/life.test.ts': tests, 'src/life.ts': code };
    const names = numbers(cycle + 1).map((number) => `example ${number}`);
    const failing = name ? [] : names.splice(-1);
    const event = {
      version: 1,
      type: 'verdict',
      at: began + save * 2500,
      cause: 'save',
      color: name ? 'green' : 'red',
      fingerprint: { tests, production: code, adapter: '' },
      snapshot: keep(JSON.stringify({ version: 1, files }), '.json'),
      passing: names,
      failing,
      problem: name ? undefined : { name: failing[0], message: `rule${cycle} is not defined` },
    };
    appendFileSync(kit.path(`.kata/rounds/${open}/events.jsonl`), `${JSON.stringify(event)}\n`);
  }
}
