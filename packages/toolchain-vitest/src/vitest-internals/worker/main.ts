// A worker with a process to itself, which is killed after its job.
import type { Adapter } from '@kata/laws';
import { runLaws } from '@kata/toolchain';
import { reachedKey, type LawsJob } from '../../jobs.ts';
import { startWatchdog } from '../../supervision/watchdog.ts';
import { answerCalls } from './answer-calls.ts';
import { hunt, putBehindAdapter } from './hunt.ts';
import { importKata } from './import-kata.ts';
import { report } from './report.ts';
import { prepareToImport, testFile, type Run } from './run.ts';
import { serve } from './serve.ts';
import { warmUp } from './warm-up.ts';

startWatchdog();
serve(async (job, run, load) => {
  if (job.type === 'warm-up') return warmUp(run, job);
  if (job.type === 'hunt') return hunt(run, job.kata, job.skip);
  if (job.type === 'cover') return cover(run);
  if (job.type === 'test') {
    if (job.solutionOf) putBehindAdapter((await importKata(job.solutionOf)).solution);
    return testFile(run);
  }
  await prepareToImport(run);
  // The run's one file is the adapter.
  await load(run.state.ctx.files[0]?.filepath ?? '').then(
    (adapter) => (job.type === 'laws' ? checkLaws(job, adapter) : answerCalls(adapter)),
    (error: unknown) => {
      const message = error instanceof Error ? error.message : String(error);
      report({ type: 'adapter-failed', message });
    },
  );
});

async function cover(run: Run): Promise<void> {
  const marks = new Set<number>();
  Reflect.set(globalThis, reachedKey, marks);
  await testFile(run);
  report({ type: 'reached', marks: [...marks] });
}

async function checkLaws(job: LawsJob, adapter: Adapter): Promise<void> {
  const onStart = (name: string): void => report({ type: 'law-started', name });
  for (const result of runLaws(await importKata(job.kata), adapter, job, onStart))
    report({ type: 'law', result });
}
