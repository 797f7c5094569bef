import { blockLevel } from '../../quadtree/blocks.ts';
import { leafLevel, type Node, type Nodes } from '../../quadtree/nodes.ts';
import type { Rule } from '../../rule.ts';
import { repeat, set, type Int } from '../../wasm/assembler.ts';
import { int, vector } from '../../wasm/instructions.ts';
import { KernelMemory, type Kernel } from '../../wasm/kernel-memory.ts';
import { bytesPerBand, stepBands, type Band } from '../bands/step-bands.ts';

/** The middle 16×16 of 32×32 cells, from 1 to 8 generations on. */
export type StepBlock = (block: Node, generations: number) => Node;

/** The block is bands 1 to 8, between two spare ones. A leaf has a word in each of two bands. */
export function blockStepper(nodes: Nodes, rule: Rule): StepBlock {
  const [memory, kernel] = [new KernelMemory().growTo(10 * 4), blockKernel(rule)];
  const leafAt = (at: number): Node => nodes.leaf(memory.words[at]!, memory.words[at + 4]!);

  function put(node: Node, level: number, at: number): void {
    const leaves = level - leafLevel;
    for (let place = 0; place < 4; place++) {
      const quarter = nodes.quarter(node, place);
      const corner = at + leaves * ((place & 1) + (place & 2) * 4);
      if (leaves > 1) put(quarter, level - 1, corner);
      else {
        memory.words[corner] = nodes.upperRows(quarter);
        memory.words[corner + 4] = nodes.lowerRows(quarter);
      }
    }
  }

  return (block, generations) => {
    put(block, blockLevel, 4);
    memory.run(kernel, generations);
    return nodes.join(leafAt(3 * 4 + 1), leafAt(3 * 4 + 2), leafAt(5 * 4 + 1), leafAt(5 * 4 + 2));
  };
}

/** Each generation spoils one more cell around the rim, and none of those reaches the middle. */
export const blockKernel = (rule: Rule): Kernel => ({
  name: `block ${rule.name}`,
  body(generations) {
    transposeBands();
    repeat(() => {
      stepBands(rule, { from: bytesPerBand, to: 9 * bytesPerBand, read, write: vector.store });
      return set(generations, int.subtract(generations, 1));
    });
    transposeBands();
    return 0;
  },
});

function read(at: Int): Band {
  const cells = vector.load(at);
  return [vector.shiftLeft(cells, 1), cells, vector.shiftRight(cells, 1)];
}

/** Turns four half leaves, each with a byte of four rows, into those four rows. Or back. */
function transposeBands(): void {
  for (let at = bytesPerBand; at < 9 * bytesPerBand; at += bytesPerBand) {
    const bytes = vector.load(at);
    vector.store(
      at,
      vector.shuffle(bytes, bytes, (byte) => (byte % 4) * 4 + (byte >> 2)),
    );
  }
}
