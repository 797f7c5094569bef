import { LifeError } from '../life-error.ts';
import { assemble, type Body } from './assembler.ts';

/** Kernels of one name are the same, and are compiled once. */
export type Kernel = Readonly<{ name: string; body: Body }>;
type Compiled = (first: number, second: number) => number;

const [wordsPerPage, sharedWords, mostKernels] = [2 ** 14, 2 ** 18, 64];

const hostFor = (words: number) => ({
  memory: orRefuse(() => new WebAssembly.Memory({ initial: Math.ceil(words / wordsPerPage) })),
  kernels: new Map<string, Compiled>(),
  user: undefined as KernelMemory | undefined,
});

let shared: ReturnType<typeof hostFor> | undefined;

/**
 * Words that kernels can work on. A WebAssembly memory is slow to make, and a page may have only
 * about a hundred. So all that fit in a megabyte take turns in one: they are copied in to run a
 * kernel, and out when others need the place.
 */
export class KernelMemory {
  /** Replaced whenever any of them grows or runs a kernel, so do not hold on to it. */
  words = new Int32Array(0);
  #host = (shared ??= hostFor(sharedWords));

  growTo(length: number): this {
    const host = length > sharedWords ? hostFor(length) : this.#host;
    if (this.#host.user === this) this.#host.user = undefined;
    const { user, memory } = (this.#host = host);
    if (user) user.words = user.words.slice();
    this.#host.user = this;
    const words = new Int32Array(memory.buffer, 0, length).fill(0, this.words.length, sharedWords);
    words.set(this.words);
    this.words = words;
    return this;
  }

  run(kernel: Kernel, first: number, second = 0): number {
    if (this.#host.user !== this) this.growTo(this.words.length);
    return (this.#host.kernels.get(kernel.name) ?? this.#compile(kernel))(first, second);
  }

  #compile({ name, body }: Kernel): Compiled {
    const { memory, kernels } = this.#host;
    const module = orRefuse(() => new WebAssembly.Module(assemble(body)));
    const run = new WebAssembly.Instance(module, { kernel: { memory } }).exports.run as Compiled;
    if (kernels.size === mostKernels) kernels.clear();
    kernels.set(name, run);
    return run;
  }
}

function orRefuse<Made>(make: () => Made): Made {
  try {
    return make();
  } catch (error) {
    throw new LifeError(
      `The fast steppers need WebAssembly SIMD, which failed here (${String(error)}). Use the reference stepper, as with --stepper reference.`,
    );
  }
}
