import { findBoard, sizeOf, type Groups } from '../grouped/groups.ts';
import type { Split } from '../grouped/split.ts';
import { counter, doParts, type LevelWork } from '../grouped/work.ts';
import { Level } from '../packed/level.ts';
import type { Space } from '../packed/space.ts';
import { eachGroup, progressIn, type Search, type Share } from './search.ts';

/** The memory that it takes to find a key and to keep its bounds, counted in cells. */
const cellsPerKey = 6;

/**
 * The level after one more jump, or `undefined` if that needs more space.
 * With too few cells or too few digits, the work is done again with more.
 */
export function* advance(
  before: Groups,
  split: Split,
  space: Space,
  share?: Share,
): Search<Groups | undefined> {
  const keys = yield* nextKeys(before, split);
  const room = space.capacity - cellsPerKey * keys.length;
  const zeros = (length: number): Uint32Array => new Uint32Array(new space.Memory(4 * length));
  let { width } = before;
  for (let wanted = Math.min(2 * before.cells.length, room); 0 <= wanted && wanted <= room;) {
    const cells = space.atLeast(wanted).subarray(0, room);
    const next = { pegs: before.pegs - 1, keys, bounds: zeros(2 * keys.length), cells, width };
    const counters = zeros(Object.keys(counter).length);
    const work = { positions: sizeOf(before), geometry: split.geometry, before, next, counters };
    share?.(work);
    yield* complete(work, split);
    wanted = counters[counter.cellsNeeded]!;
    if (counters[counter.overflows]! > 0) width++;
    else if (wanted <= cells.length) return { ...next, cells: cells.subarray(0, wanted) };
  }
  return undefined;
}

/** Does what no other thread takes, and then waits for the parts that they have taken. */
function* complete(work: LevelWork, split: Split): Search<void> {
  const parts = doParts(work, split);
  const { length } = work.next.keys;
  for (let done = 0; done < length; done = Atomics.load(work.counters, counter.groupsDone)) {
    yield progressIn(work.before, done / length);
    parts.next();
  }
}

function* nextKeys(level: Groups, split: Split): Search<Float64Array> {
  let keys = Level.withRoomFor(level.keys.length);
  yield* eachGroup(level, (key, group) => {
    for (const { keyChange, restHoles, restPegs } of split.jumpsFrom(key)) {
      if (findBoard(group, level.width, restHoles, restPegs) < 0) continue;
      if (keys.isFull) keys = Level.of(keys.positions());
      keys.add(split.keyRules.leastImage(key + keyChange));
    }
  });
  return keys.positions().sort();
}
