import { limits } from '@kata/life';
import { InvalidArgumentError } from 'commander';

/** Reads `1000`, `1,000`, `1e9`, `2.5e6`, `2**60` or `2^60`, exactly. */
export function parseGenerations(text: string): bigint {
  const plain = text.trim().replace(/[,_](?=\d{3}(\D|$))/g, '');
  const [, base, power] = /^(\d+)(?:\^|\*\*)(\d+)$/.exec(plain) ?? [];
  if (base && power) return withinLimit(1n, BigInt(base), Number(power));

  const [, whole, fraction = '', zeros = '0'] =
    /^(\d+)(?:(?:\.(\d+))?e\+?(\d+))?$/i.exec(plain) ?? [];
  if (whole && fraction.length <= Number(zeros)) {
    return withinLimit(BigInt(whole + fraction), 10n, Number(zeros) - fraction.length);
  }
  throw new InvalidArgumentError('Write a whole number from 0 up, such as 1000, 1e9 or "2**60".');
}

function withinLimit(factor: bigint, base: bigint, power: number): bigint {
  const count = power <= limits.bits ? factor * base ** BigInt(power) : undefined;
  if (count !== undefined && count <= 2n ** BigInt(limits.bits)) return count;
  throw new InvalidArgumentError(`That is past the limit of 2^${limits.bits} generations.`);
}

export function parseFps(text: string): number {
  const fps = Number(text);
  if (fps >= 0.01 && Number.isFinite(fps)) return fps;
  throw new InvalidArgumentError('Write the generations in a second, from 0.01 up, such as 10.');
}
