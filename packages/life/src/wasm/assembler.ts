// Writes a WebAssembly function, in the binary format of webassembly.github.io/spec/core/binary.
// A kernel is TypeScript that runs once. Each instruction that it calls is written down, and keeps
// its result in a new local, so a `const` of the kernel stands for a value of the function.

const types = { i32: 0x7f, v128: 0x7b };
export type Type = keyof typeof types;
export type Local<T extends Type = Type> = Readonly<{ type: T; index: number }>;

/** A 32-bit integer. A number is a constant. */
export type Int = Local<'i32'> | number;
/** Four 32-bit lanes, which an instruction works on at once. */
export type Vector = Local<'v128'>;
/** Writes the instructions of a function from two integers to one. */
export type Body = (first: Local<'i32'>, second: Local<'i32'>) => Int;

const op = { loop: 3, if: 4, end: 11, branch: 12, return: 15, get: 32, set: 33, constant: 65 };
const sections = { type: 1, import: 2, function: 3, export: 7, code: 10 };
const [noResult, functionType, aFunction, aMemory] = [0x40, 0x60, 0, 2];

/** The function that is being written. */
let [code, locals]: [number[], Type[]] = [[], []];

/** A module that imports `kernel.memory`, and exports the function as `run`. */
export function assemble(body: Body): Uint8Array<ArrayBuffer> {
  [code, locals] = [[], []];
  emit([op.end], body(declare('i32'), declare('i32')));
  const [version, anySize, theFirst] = [[1, 0, 0, 0], [0, 0], 0];
  const declarations = list(locals.slice(2).map((type) => [1, types[type]]));
  return Uint8Array.from([
    ...[...ascii('\0asm'), ...version],
    ...section(sections.type, [
      functionType,
      ...list([types.i32, types.i32]),
      ...list([types.i32]),
    ]),
    ...section(sections.import, [...name('kernel'), ...name('memory'), aMemory, ...anySize]),
    ...section(sections.function, [theFirst]),
    ...section(sections.export, [...name('run'), aFunction, theFirst]),
    ...section(sections.code, list([...declarations, ...code])),
  ]);
}

/** Puts the operands on the stack, and then writes the instruction that takes them. */
export function emit(instruction: readonly number[], ...operands: (Local | number)[]): void {
  for (const operand of operands) {
    if (typeof operand === 'number') code.push(op.constant, ...integer(operand));
    else code.push(op.get, ...integer(operand.index));
  }
  code.push(...instruction);
}

export const declare = <T extends Type>(type: T): Local<T> => ({
  type,
  index: locals.push(type) - 1,
});

/** Without a value, it takes what the last instruction has left on the stack. */
export function set<T extends Type>(local: Local<T>, ...value: [Local<T> | number] | []): Local<T> {
  emit([op.set, ...integer(local.index)], ...value);
  return local;
}

export function when(condition: Int, then: () => void): void {
  emit([op.if, noResult], condition);
  then();
  emit([op.end]);
}

/** Like `do … while`: the body returns whether to run again. */
export function repeat(body: () => Int): void {
  emit([op.loop, noResult]);
  // A branch counts the blocks outward: 0 is the `if`, and 1 is the loop.
  when(body(), () => emit([op.branch, 1]));
  emit([op.end]);
}

export const returnEarly = (value: Int): void => emit([op.return], value);

/** LEB128: seven bits in each byte, the lowest first. The eighth bit says that more follow. */
export const integer = (value: number): number[] =>
  value >= -64 && value < 64 ? [value & 0x7f] : [(value & 0x7f) | 0x80, ...integer(value >> 7)];

const list = (items: (number | number[])[]): number[] => integer(items.length).concat(...items);
const ascii = (text: string): number[] => Array.from(text, (letter) => letter.charCodeAt(0));
const name = (text: string): number[] => list(ascii(text));
const section = (id: number, item: number[]): number[] => [id, ...list(list([item]))];
