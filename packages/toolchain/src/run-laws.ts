import { checkLaw, type Adapter, type Kata, type LawResult } from '@kata/laws';
import type { LawsRequest } from './toolchain.ts';

interface Job extends LawsRequest {
  /** Milliseconds for a law. */
  readonly timeout: number;
  /** How many laws to pass over, because another process has checked them. */
  readonly from?: number;
}

/** Checks the laws that a request asks for, one after the other. */
export function* runLaws(
  kata: Kata,
  adapter: Adapter,
  job: Job,
  onStart?: (law: string) => void,
): Generator<LawResult> {
  const { laws } = kata.twists.find(({ name }) => name === job.twist) ?? kata;
  let { timeout } = job;
  for (const law of laws.slice(job.from, job.count)) {
    onStart?.(law.name);
    const result = checkLaw(law, adapter, { seed: job.seed, timeout });
    yield result;
    // Code that hung once will hang again, and there are many laws to go.
    if (result.failure?.timedOut) timeout = job.timeout / 8;
    if (job.stopAtFailure && result.status === 'failed') return;
  }
}
