import type { RevertScope } from '@kata/round';
import { BadInput } from '@kata/store';
import { isSame, type Contents } from '@kata/toolchain';
import type { Changes, Snapshot } from '../files/snapshot.ts';
import { keepingTests } from '../files/tests-inside.ts';
import { fromTests } from './bring-back.ts';
import type { OpenRound } from './open-round.ts';

/** The changes that lead from these files back to the last green. */
export function toLastGreen(open: OpenRound, now: Snapshot, scope: RevertScope): Changes {
  const { green: name, unlistedUntil = -Infinity } = open.past;
  const green = name === undefined ? undefined : open.history.read(name);
  if (!green) throw new BadInput('The last green is not stored. The next one will be.');

  const isInScope = (file: string): boolean =>
    scope === 'everything' ? now.isCode(file) : now.kindOf(file) === 'production';
  // A file that was just made and is still empty is about to be typed in.
  const isSpared = (file: string): boolean =>
    !green.has(file) &&
    (now.texts.get(file)?.trim() === '' ||
      (now.contents.get(file)?.modified ?? Infinity) < unlistedUntil);
  const data = [...now.contents.keys()].filter((file) => !now.toolchain.isSource(file));
  const recorded = data.filter(fromTests(open, now));
  const changes = [...now.contents.keys(), ...green.keys()]
    .filter((file) => isInScope(file) && !isSpared(file) && !recorded.includes(file))
    .map((file) => {
      const texts = { was: green.get(file), now: now.contents.get(file) };
      return [
        file,
        scope === 'everything' ? texts.was : keepingTests(now.toolchain, file, texts),
      ] as const;
    });
  // What the tests first recorded from the code that goes, such as a golden master, goes with it.
  const takesCode = changes.some(([file, content]) => !isSame(content, now.contents.get(file)));
  const outdated = recorded.filter((file) => takesCode && !green.has(file));
  return new Map([...changes, ...outdated.map((file) => [file, undefined] as const)]);
}

/** The changes that bring back what reverts took, or that undo the last such step. */
export function toTakeBack({ past, history }: OpenRound): Changes {
  if (!past.takeBack) throw new BadInput('There is no revert to take back.');
  function read(snapshot: string): Contents {
    const contents = history.read(snapshot);
    if (!contents) throw new BadInput("The round's history is damaged, so nothing was taken back.");
    return contents;
  }
  return new Map([...past.takeBack].map(([file, snapshot]) => [file, read(snapshot).get(file)]));
}
