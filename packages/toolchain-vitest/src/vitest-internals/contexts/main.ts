// The process in which each test file gets a JavaScript context of its own, one file after the other.
import { setImmediate as nextTurn } from 'node:timers/promises';
import type { Order } from '../../jobs.ts';
import { startWatchdog } from '../../supervision/watchdog.ts';
import { Context } from './context.ts';
import { refusal, type Outcome, type Rpc, type Setup, type ToContexts } from './protocol.ts';

/** The calls to the host that have an answer. */
const questions = ['fetch', 'resolve', 'resolveSnapshotPath'];
/** Those that have none, and so can wait until the file is done. */
const news = [
  'onQueued',
  'onCollected',
  'onTaskUpdate',
  'snapshotSaved',
  'onAfterSuiteRun',
  'onUnhandledError',
];

let setup: Setup;
let current: Context | undefined;
let save = { number: 0, answers: new Map<string, unknown>() };
/** Where a test file lies, and where its snapshots do, stays the same from save to save. */
const lasting = new Map<string, unknown>();
const onAnswer = new Map<string, (answer: unknown) => void>();
/** The spares that are wanted. It is taken back when a save comes. */
let stock: { count: number; warmUp: Order } | undefined;
const spares: Promise<Context>[] = [];

const tell = (message: object): void => void process.send?.(message);

startWatchdog();
for (const event of ['uncaughtException', 'unhandledRejection'])
  process.on(event, (error) => current?.process.emit(event, error));
process.on('message', (message: ToContexts) => {
  if ('setup' in message) spares.push(Promise.resolve(new Context((setup = message.setup))));
  else if ('stock' in message) void restock((stock = message.stock));
  else if ('order' in message)
    serve(message.order, message.save)
      .then(tell)
      .catch((error: unknown) => tell({ needs: String(error) } satisfies Outcome));
  else hearAnswer(message);
});

async function restock(wanted: NonNullable<typeof stock>): Promise<void> {
  while (stock === wanted && spares.length < wanted.count) {
    const context = new Context(setup);
    spares.push(play(context, wanted.warmUp).then(() => context));
    await spares.at(-1);
    await nextTurn();
  }
}

async function serve(order: Order, number: number): Promise<Outcome> {
  stock = undefined;
  if (number !== save.number) save = { number, answers: new Map() };
  onAnswer.clear();
  const context = (current = await (spares.shift() ?? new Context(setup)));
  let refused: string | undefined;
  const givenUp = new Promise<object[]>((resolve) => {
    context.onRefusal = (what) => {
      if (!refused) tell(refusal);
      refused ??= what;
      context.onMessage = undefined;
      resolve([]);
    };
  });
  const told = await Promise.race([play(context, order), givenUp]);
  // A promise that was rejected in the last test is noticed only now.
  await nextTurn();
  context.end();
  return refused ? { needs: refused } : { told };
}

/** Settles when the worker is done, with what vitest is to hear of it. Later news is put before its last word. */
function play(context: Context, order: Order): Promise<object[]> {
  const told: object[] = [];
  let lastWords = 0;
  const answer = (i: string, r?: unknown): void =>
    queueMicrotask(() => context.send({ t: 's', i, r }));
  return new Promise((resolve) => {
    context.onMessage = (message: Rpc & { type?: string }) => {
      const { m: method = '', i, a: given = [] } = message;
      if (message.type) {
        lastWords = 1;
        told.push(message);
        resolve(told);
      } else if (news.includes(method)) {
        told.splice(told.length - lastWords, 0, { ...message, i: undefined });
        answer(i);
      } else if (questions.includes(method)) {
        // Which file imports a module makes no difference to what is fetched.
        const key = JSON.stringify([method, method === 'fetch' ? [given[0], given[2]] : given]);
        const answers = method === 'fetch' || given[1] ? save.answers : lasting;
        if (answers.has(key)) answer(i, answers.get(key));
        else {
          onAnswer.set(i, (found) => found && answers.set(key, found));
          tell(message);
        }
      } else if ('report' in message) tell(message);
      else context.refuse(method);
    };
    context.send({ order });
  });
}

function hearAnswer(answer: Rpc): void {
  onAnswer.get(answer.i)?.(answer.r);
  current?.send(answer);
}
