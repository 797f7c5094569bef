// The instructions that the kernels use, each with its number in the WebAssembly specification.
import { declare, emit, integer, set, type Int, type Type, type Vector } from './assembler.ts';

const giving =
  <T extends Type>(type: T, ...instruction: number[]) =>
  (...operands: (Int | Vector)[]) => {
    emit(instruction, ...operands);
    return set(declare(type));
  };

const simd = (number: number): number[] => [0xfd, ...integer(number)];
/** What a load or store adds to its address, after a 0 that promises no alignment. */
const plus = (offset: number): number[] => [0, ...integer(offset)];

/** A comparison gives 1 or 0. Addresses count bytes. */
export const int = {
  /** A copy, to be changed with `set`. */
  variable: giving('i32'),
  load: (address: Int, offset: number): Int => giving('i32', 0x28, ...plus(offset))(address),
  store: (at: Int, offset: number, value: Int): void => emit([0x36, ...plus(offset)], at, value),
  /** The first operand if the third is not 0, or else the second. */
  select: giving('i32', 0x1b),
  isEqual: giving('i32', 0x46),
  isLess: giving('i32', 0x48),
  leadingZeros: giving('i32', 0x67),
  trailingZeros: giving('i32', 0x68),
  add: giving('i32', 0x6a),
  subtract: giving('i32', 0x6b),
  and: giving('i32', 0x71),
  or: giving('i32', 0x72),
  xor: giving('i32', 0x73),
  shiftLeft: giving('i32', 0x74),
  shiftRight: giving('i32', 0x76),
  rotateRight: giving('i32', 0x78),
};

/** A comparison fills each lane with ones or with zeros. */
export const vector = {
  load: giving('v128', ...simd(0), ...plus(0)),
  store: (address: Int, value: Vector): void => emit([...simd(11), ...plus(0)], address, value),
  laneNumbers: giving('v128', ...simd(12), ...[0, 1, 2, 3].flatMap((lane) => [lane, 0, 0, 0])),
  /** Picks each of its 16 bytes from the 32 of two vectors. */
  shuffle: (a: Vector, b: Vector, pick: (byte: number) => number): Vector =>
    giving('v128', ...simd(13), ...Array.from({ length: 16 }, (_, byte) => pick(byte)))(a, b),
  inEveryLane: giving('v128', ...simd(17)),
  isEqual: giving('v128', ...simd(55)),
  isGreater: giving('v128', ...simd(59)),
  and: giving('v128', ...simd(78)),
  andNot: giving('v128', ...simd(79)),
  or: giving('v128', ...simd(80)),
  xor: giving('v128', ...simd(81)),
  /** As for integers, but bit by bit. */
  select: giving('v128', ...simd(82)),
  /** The top bit of each lane, as a number of four bits. */
  topBits: giving('i32', ...simd(164)),
  shiftLeft: giving('v128', ...simd(171)),
  shiftRight: giving('v128', ...simd(173)),
};
