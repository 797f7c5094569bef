import { mkdirSync, readdirSync, rmSync } from 'node:fs';
import { javascriptToolchain } from '@kata/toolchain-vitest';
import { ScratchKit } from '@kata/scratch';
import { Store } from '@kata/store';
import type { Files, Problem, RoundSettings, TestRun, Toolchain } from '@kata/toolchain';
import { afterAll } from 'vitest';

const kata = new URL('doubling.ts', import.meta.url);
const round = {
  rules: { constraints: [], thresholds: {} },
  starter: {},
} as unknown as RoundSettings;

type Texts = Readonly<Record<string, string>>;

/** The real toolchain, on a workbench in a scratch kit that has the starter's configs and no round. */
export class Bench {
  readonly kit = new ScratchKit();
  readonly folder = this.kit.path('katas/workbench');
  readonly #toolchain: Toolchain;
  #ending = new AbortController();

  constructor(options: { timeout: number; keepsWarm: boolean }) {
    mkdirSync(this.folder);
    const store = new Store(this.kit.path('.kata'));
    this.#toolchain = javascriptToolchain({ folder: this.folder, store, ...options });
    afterAll(async () => {
      await this.#toolchain.close();
      await this.kit.remove();
    });
  }

  get configs(): Texts {
    return this.#toolchain.configs?.(round) ?? {};
  }

  /** Leaves just the configs and these files in the workbench. */
  write(texts: Texts): Files {
    for (const name of readdirSync(this.folder))
      rmSync(`${this.folder}/${name}`, { recursive: true });
    const files = new Map(Object.entries({ ...this.configs, ...texts }));
    for (const [file, text] of files) this.kit.write(`katas/workbench/${file}`, text);
    return files;
  }

  /** Ends the run before. */
  begin(texts: Texts, options: { usesKataSolution?: boolean; seed?: number } = {}): TestRun {
    this.#ending.abort(new Error('Cancelled'));
    const { signal } = (this.#ending = new AbortController());
    return this.#toolchain.begin({ files: this.write(texts), kata, signal, ...options });
  }

  async typeErrors(texts: Texts, isNeeded?: () => boolean): Promise<Problem[]> {
    const errors: Problem[] = [];
    await this.#toolchain.advise(
      this.write(texts),
      round,
      (advice) => {
        if (advice.type === 'types') errors.push(...advice.errors);
      },
      isNeeded,
    );
    return errors;
  }
}
