import { join } from 'node:path';
import { explain } from '@kata/store';
import { hashOf, isSame, isText, type Content, type Contents } from '@kata/toolchain';
import { limits, type Changes, type Snapshot } from '../files/snapshot.ts';
import { writeChanges } from '../files/write-changes.ts';
import type { OpenRound } from './open-round.ts';
import { rewrite, whileOpen } from './rewrite.ts';

/** Puts the text that the tests wrote in the workbench, and returns what that changed. */
export async function bringBack(
  open: OpenRound,
  judged: Snapshot,
  written: Contents,
  tell: (notice: string) => void,
): Promise<Changes> {
  if (written.size === 0) return written;
  // They are as old as what they were made from, and so older than any later save.
  const modified = Math.max(...[...judged.contents.values()].map((each) => each.modified ?? 0));
  const { isSource, holdsSnapshots } = open.toolchain;
  const isTheirs = fromTests(open, judged);
  const wanted = new Map<string, Content>();
  // Tests may make any file, and change their own and any data. Source code is the pair's.
  for (const [file, content] of written) {
    const text = judged.texts.get(file);
    const isInline =
      text !== undefined && holdsSnapshots?.(text) && holdsSnapshots(content.bytes.toString());
    const mayWrite = text === undefined || !isSource(file) || isTheirs(file) || isInline;
    if (mayWrite && isText(content)) wanted.set(file, { ...content, modified });
  }
  const [binary] =
    [...written].find(
      ([file, each]) => !isText(each) && !each.isExecutable && !judged.contents.has(file),
    ) ?? [];
  if (binary)
    tell(
      `The tests wrote ${binary}. It is not text, so it stays in their copy, and only b in the watcher or \`pnpm test --clean\` deletes it.`,
    );
  const [first] = wanted.keys();
  if (first === undefined) return wanted;
  if (!judged.with(wanted).isWithinLimits) {
    tell(
      `What the tests wrote, such as ${first}, would take the workbench past ${limits.files} files or ${limits.megabytes} MB, so none of it is kept. Name their output in .gitignore.`,
    );
    return new Map();
  }

  // Without what the pair has changed meanwhile.
  const unsaved = (): Contents => {
    const now = open.takeSnapshot().contents;
    for (const file of wanted.keys())
      if (!isSame(now.get(file), judged.contents.get(file))) wanted.delete(file);
    return wanted;
  };
  try {
    await whileOpen(open, () => rewrite(open, 'tests-wrote', judged, unsaved()));
  } catch (error) {
    return withoutHistory(open, judged, unsaved(), error, tell);
  }
  for (const [file, before] of judged.contents)
    if (wanted.has(file) && !isSource(file) && !isTheirs(file))
      tell(
        `The tests wrote over ${file}. Your text is in .kata/rounds/${open.round.id}/history/${hashOf(before)}.`,
      );
  return wanted;
}

/** A new file overwrites nothing, so it need not wait for a history that cannot be written. */
function withoutHistory(
  { workbench: { folder } }: OpenRound,
  judged: Snapshot,
  wanted: Contents,
  cause: unknown,
  tell: (notice: string) => void,
): Changes {
  const kept = new Map<string, Content>();
  for (const [file, content] of wanted) {
    try {
      if (judged.contents.has(file)) throw cause;
      writeChanges(folder, new Map([[file, content]]), join(folder, '.kata.tmp'));
      kept.set(file, content);
    } catch (error) {
      if (!explain(error)) throw error;
      tell(`What the tests wrote in ${file} cannot be stored, so the next run will not see it.`);
    }
  }
  return kept;
}

/** Tells whether a file of a snapshot is as the tests last wrote it. */
export function fromTests(
  { past, history }: OpenRound,
  { contents }: Snapshot,
): (file: string) => boolean {
  const read = new Map<string, Contents | undefined>();
  return (file) => {
    const name = past.fromTests.get(file);
    if (name !== undefined && !read.has(name)) read.set(name, history.read(name));
    return name !== undefined && isSame(read.get(name)?.get(file), contents.get(file));
  };
}
