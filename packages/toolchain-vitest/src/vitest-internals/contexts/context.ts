import { Console } from 'node:console';
import { readFileSync } from 'node:fs';
import { isAbsolute } from 'node:path';
import { pathToFileURL } from 'node:url';
import vm from 'node:vm';
import {
  MessageChannel,
  moveMessagePortToContext,
  receiveMessageOnPort,
} from 'node:worker_threads';
import { ownModule, ownProcess, type OwnProcess, type Refuse } from './node-for-vitest.ts';
import type { Setup } from './protocol.ts';

type Exports = Record<string, object | undefined>;

/** The globals that the scripts get as parameters, out of the sight of the pair's code. */
const lent = [
  'process',
  'Buffer',
  'URL',
  'URLSearchParams',
  'AbortController',
  'TextDecoder',
  'TextEncoder',
  'performance',
  'atob',
];
const timers = ['Timeout', 'Interval', 'Immediate'].flatMap((kind) => [
  `set${kind}`,
  `clear${kind}`,
]);
const nodeGlobals = Object.entries(Object.getOwnPropertyDescriptors(globalThis));

type Work = (...given: never[]) => unknown;
/** Makes a function that belongs to the context in which this runs. */
const adopter = new vm.Script('(work) => (...given) => work(...given)');

/** Each is compiled once, for all contexts. */
const compiled = new Map<string, vm.Script>();

function scriptAt(filename: string): vm.Script {
  const code = (): string =>
    `(function (module, require, importMeta, ${lent.join()}) {${readFileSync(filename, 'utf8')}\n})`;
  const script = compiled.get(filename) ?? new vm.Script(code(), { filename });
  compiled.set(filename, script);
  return script;
}

/**
 * A new JavaScript world with a vitest worker in it. It has the language's own globals, a
 * console and `structuredClone`. Node's other globals and its modules would be shared with other
 * files, and differ from those of a process in small ways. So reaching for one ends the
 * context, as does setting a timer.
 */
export class Context {
  readonly process: OwnProcess;
  onMessage?: (message: never) => void;
  /** Set once the pair's code may run. */
  onRefusal?: (what: string) => void;
  // An ordinary global object. With vm's usual one, each use of `Math` or `Set` would be slow.
  readonly #global = vm.createContext(vm.constants.DONT_CONTEXTIFY);
  readonly #channel = new MessageChannel();
  readonly #port = moveMessagePortToContext(this.#channel.port2, this.#global);
  readonly #adopt = adopter.runInContext(this.#global) as (work: Work) => Work;
  readonly #loaded = new Map<string, Exports>();
  #isLoading = false;

  constructor(private readonly setup: Setup) {
    this.process = ownProcess(
      this.#newObject(),
      (message) => this.onMessage?.(message),
      this.refuse,
    );
    this.#defineGlobals();
    // vitest takes Node's timers for itself as it loads.
    this.#load(setup.scripts.inside);
    for (const name of timers)
      this.#define(
        name,
        this.#adopt(() => this.refuse(name)),
      );
  }

  readonly refuse: Refuse = (what) => {
    this.onRefusal?.(what);
    throw new Error(`A context has no ${what}.`);
  };

  send(message: unknown): void {
    if (this.onMessage) this.process.emit('message', this.#clone(message));
  }

  end(): void {
    this.onMessage = undefined;
    this.#channel.port1.close();
  }

  #defineGlobals(): void {
    for (const [name, { enumerable }] of nodeGlobals) {
      if (name in this.#global) continue;
      const refuse = (): never => this.refuse(name);
      const get = (): unknown => (this.onRefusal && !this.#isLoading ? refuse() : this.#lend(name));
      Object.defineProperty(this.#global, name, {
        get,
        set: refuse,
        enumerable,
        configurable: true,
      });
    }
    const { stdout, stderr } = this.process;
    const printer = Object.entries(new Console({ stdout, stderr, colorMode: false })) as [
      string,
      Work,
    ][];
    const console = Object.create(this.#newObject()) as Record<string, unknown>;
    for (const [name, print] of printer) console[name] = this.#adopt(print);
    // vitest sets this as it starts.
    const set = (): void => undefined;
    Object.defineProperty(console, 'Console', { get: () => this.refuse('Console'), set });
    this.#define('console', console);
    this.#define('global', this.#global);
    this.#define('queueMicrotask', this.#adopt(queueMicrotask));
    const clone = (value: unknown, options?: unknown): unknown =>
      options === undefined ? this.#clone(value) : this.refuse('transfer');
    this.#define('structuredClone', this.#adopt(clone));
    // Node 20 adds these itself.
    const symbols = this.#global.Symbol as Record<string, unknown>;
    for (const name of ['dispose', 'asyncDispose']) symbols[name] ??= Reflect.get(Symbol, name);
  }

  #define(name: string, value: unknown): void {
    Object.defineProperty(this.#global, name, { value, writable: true });
  }

  #newObject(): Record<string, unknown> {
    return new (this.#global.Object as new () => Record<string, unknown>)();
  }

  #lend(name: string): unknown {
    return name === 'process' ? this.process : Reflect.get(globalThis, name);
  }

  /** A copy that is made of this context's own arrays and objects. */
  #clone(value: unknown): unknown {
    try {
      this.#channel.port1.postMessage(value);
    } catch {
      return this.refuse('DOMException');
    }
    return receiveMessageOnPort(this.#port)?.message;
  }

  #load(path: string): Exports {
    const module = { exports: this.#loaded.get(path) ?? {} };
    if (this.#loaded.has(path)) return module.exports;
    const importMeta = (link: string): object => ({
      url: new URL(link, pathToFileURL(path)).href,
      resolve: () => this.refuse('import.meta.resolve'),
    });
    const run = scriptAt(path).runInContext(this.#global) as (...given: unknown[]) => void;
    this.#isLoading = true;
    run(
      module,
      (id: string) => this.#require(id),
      importMeta,
      ...lent.map((name) => this.#lend(name)),
    );
    this.#isLoading = false;
    this.#loaded.set(path, module.exports);
    return module.exports;
  }

  /** What the scripts import is marked as `builtin:`. Any other id comes from the pair's code. */
  #require(id: string): unknown {
    const { scripts, modules } = this.setup;
    if (id === 'builtin:process') return this.process;
    if (id.startsWith('builtin:'))
      return ownModule(id.replace('builtin:', ''), this.#global, this.refuse);
    const part = modules[isAbsolute(id) ? pathToFileURL(id).href : id] ?? this.refuse(id);
    if (part === 'fastCheck') return this.#load(scripts.fastCheck);
    return Object.defineProperty(this.#load(scripts.inside)[part], '__esModule', { value: true });
  }
}
