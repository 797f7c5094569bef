// Some languages keep tests inside a production file. They are the tests' part, not the code's.
import { decode } from '@kata/store';
import type { Content, Toolchain } from '@kata/toolchain';

export function splitTests(
  { testsInside }: Toolchain,
  file: string,
  bytes: Buffer = Buffer.alloc(0),
): { code: string; tests: string } | undefined {
  if (!testsInside) return undefined;
  const text = decode(bytes);
  const parts = testsInside(file, text);
  const code = parts.reduce((rest, part) => rest.replace(part, ''), text);
  return { code: code.trimEnd(), tests: parts.join('\n') };
}

/** The numbers of their lines, from 1. */
export function linesOfTests({ testsInside }: Toolchain, file: string, text: string): Set<number> {
  return new Set(
    testsInside?.(file, text).flatMap((part) => {
      const first = text.slice(0, text.indexOf(part)).split('\n').length;
      return part
        .trimEnd()
        .split('\n')
        .map((_, index) => first + index);
    }),
  );
}

/** A production file as it was, but with the tests that it holds now. */
export function keepingTests(
  toolchain: Toolchain,
  file: string,
  { was, now }: { was?: Content; now?: Content },
): Content | undefined {
  const [before, after] = [was, now].map((each) => splitTests(toolchain, file, each?.bytes));
  if (!now || !before || !after || before.tests === after.tests) return was;
  if (before.code === after.code) return now;
  return {
    ...now,
    modified: undefined,
    bytes: Buffer.from(`${before.code}\n\n${after.tests}`.trim() + '\n'),
  };
}
