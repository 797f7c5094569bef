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
