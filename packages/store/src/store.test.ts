import {
  existsSync,
  mkdirSync,
  mkdtempSync,
  readFileSync,
  rmSync,
  utimesSync,
  writeFileSync,
} from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { setImmediate } from 'node:timers/promises';
import fc from 'fast-check';
import { beforeEach, expect, onTestFinished, test, vi } from 'vitest';
import * as z from 'zod';
import { BadInput, serialize, Store } from './index.ts';

const first = { version: 1, schema: z.object({ minutes: z.int() }), wayOut: 'delete it' };
const second = {
  ...first,
  version: 2,
  schema: z.object({ seconds: z.int() }),
  migrations: { 1: (old) => ({ seconds: first.schema.parse(old).minutes * 60 }) },
};
const third = {
  ...second,
  version: 3,
  schema: second.schema.extend({ isPaused: z.boolean() }),
  migrations: { ...second.migrations, 2: (old) => ({ ...old, isPaused: false }) },
};

let store: Store;
const onDisk = () => readFileSync(store.path('clock.json'), 'utf8');

beforeEach(() => {
  const root = mkdtempSync(join(tmpdir(), 'store-'));
  store = new Store(join(root, '.kata'));
  return () => rmSync(root, { recursive: true });
});

test('a file is missing until it is written, folder and all', () => {
  expect(store.read('a/b.json', first)).toBeUndefined();
  store.write('a/b.json', first, { minutes: 45 });
  expect(store.read(store.path('a', 'b.json'), first)).toEqual({ minutes: 45 });
});

test('an older file is migrated in memory, and stays as it is until the next write', () => {
  store.write('clock.json', first, { minutes: 2 });
  const value = store.read('clock.json', third);
  expect(onDisk()).toBe('{"version":1,"minutes":2}\n');

  store.write('clock.json', third, value);
  expect(onDisk()).toBe('{"version":3,"seconds":120,"isPaused":false}\n');
});

test('a value reads the same whichever version stored it', () => {
  fc.assert(
    fc.property(fc.nat(), fc.subarray([second, third]), (minutes, versionsOnTheWay) => {
      const text = versionsOnTheWay.reduce(
        (old, format) => serialize(format, store.parse(old, 'clock.json', format)),
        serialize(first, { minutes }),
      );
      expect(store.parse(text, 'clock.json', third)).toEqual({
        seconds: minutes * 60,
        isPaused: false,
      });
    }),
  );
});

test('a newer file is neither read nor written over', () => {
  store.write('clock.json', second, { seconds: 1 });
  expect(() => store.read('clock.json', first)).toThrow('a newer version of the kit');
  expect(() => store.write('clock.json', first, { minutes: 1 })).toThrow('a newer version');
  expect(onDisk()).toBe('{"version":2,"seconds":1}\n');
});

test.each([
  '',
  'null',
  '{"version":2,"seco',
  '{"seconds":1}',
  '{"version":"2","seconds":1}',
  '{"version":0,"minutes":1}',
  '{"version":1,"minutes":"many"}',
  '{"version":2,"minutes":1}',
])('%j is damaged, and the message gives the way out', (text) => {
  expect(() => store.parse(text, 'clock.json', second)).toThrow(
    new BadInput(`${join('.kata', 'clock.json')} is damaged: delete it.`),
  );
});

test('work under one lock never overlaps', async () => {
  let count = 0;
  async function addOne() {
    const seen = count;
    await setImmediate();
    count = seen + 1;
  }
  await Promise.all([1, 2, 3].map(() => store.locks.during('count', addOne)));
  expect(count).toBe(3);
});

test('a lock has one holder until it is released, even by an error', async () => {
  const work = store.locks.during('round', async () => {
    expect(store.locks.holderOf('round')).toBe(process.pid);
    expect(await store.locks.take('round', 0)).toBeUndefined();
    throw new Error('The work failed');
  });
  await expect(work).rejects.toThrow('The work failed');
  expect(store.locks.holderOf('round')).toBeUndefined();
});

test('a claim whose heartbeat has stopped holds nothing, until its laptop wakes and it beats again', () => {
  const claim = store.path('locks', `round.${process.pid}.old`);
  mkdirSync(store.path('locks'), { recursive: true });
  writeFileSync(claim, '');
  utimesSync(claim, 0, 0);
  expect(store.locks.holderOf('round')).toBeUndefined();
  utimesSync(claim, new Date(), new Date());
  expect(store.locks.holderOf('round')).toBe(process.pid);
});

test('work that is too busy for its heartbeat keeps its lock', async () => {
  const claim = store.path('locks', `round.${process.pid}.busy`);
  mkdirSync(store.path('locks'), { recursive: true });
  writeFileSync(claim, '');
  const lastBeat = new Date(Date.now() - 60_000);
  utimesSync(claim, lastBeat, lastBeat);
  const next = store.locks.during('round', () => existsSync(claim));
  await setImmediate();
  rmSync(claim);
  expect(await next).toBe(false);
});

test("the claim of a process that is another user's holds", async () => {
  await store.locks.during('round', () => {
    const kill = vi.spyOn(process, 'kill').mockImplementation(() => {
      throw Object.assign(new Error('kill EPERM'), { code: 'EPERM' });
    });
    onTestFinished(() => kill.mockRestore());
    expect(store.locks.holderOf('round')).toBe(process.pid);
  });
});
