import type { LawResult } from '@kata/laws';
import type { LawsOutcome, LawsRequest } from '@kata/toolchain';
import { findAdapter, whyUnloaded } from './adapter.ts';
import type { JobRunner } from './job-runner.ts';
import { tidy } from './to-problem.ts';

/** A law that kills its worker fails, and the laws after it go on in another. */
export async function checkLaws(
  jobs: JobRunner,
  request: LawsRequest & { kata: string },
): Promise<LawsOutcome> {
  const adapter = findAdapter(jobs.save.files);
  const laws: LawResult[] = [];
  if (typeof adapter !== 'string') return { laws, problem: adapter };

  // A law has time to notice a hang and say where, before its worker is killed.
  const timeout = jobs.host.timeout * 0.4;
  for (;;) {
    const job = { ...request, type: 'laws', timeout, from: laws.length } as const;
    const done = await jobs.run(job, [adapter]);
    const { reports, last, death } = done;
    const failed = whyUnloaded(jobs, adapter, done);
    if (failed) return { laws: [], ...failed };
    for (const report of reports)
      if (report.type === 'law') laws.push(tidied(report.result, jobs.root));

    if (!death) return { laws };
    if (last?.type !== 'law-started')
      return { laws, problem: { message: jobs.blame(`Loading ${adapter}`, death) } };

    const timedOut = death.cause === 'timeout' || undefined;
    const failure = { sentence: jobs.blame('The adapter', death), pictures: [], timedOut };
    laws.push({ name: last.name, status: 'failed', failure });
    if (request.stopAtFailure) return { laws };
  }
}

const tidied = ({ failure, ...result }: LawResult, root: string): LawResult =>
  failure ? { ...result, failure: { ...failure, sentence: tidy(failure.sentence, root) } } : result;
