// A vitest worker that starts before the save, does one job on one file, and is then killed.
import type { Adapter } from '@kata/laws';
import { runLaws } from '@kata/toolchain';
import { init, setupEnvironment } from 'vitest/worker';
import type { Job, LawsJob } from '../../jobs.ts';
import { startWatchdog } from '../../supervision/watchdog.ts';
import { answerCalls } from './answer-calls.ts';
import { captureOutput } from './capture-output.ts';
import { hunt, putBehindAdapter } from './hunt.ts';
import { importKata } from './import-kata.ts';
import { noteTests } from './note-tests.ts';
import { post, report } from './report.ts';
import { prepareToImport, runTests, type Run } from './run.ts';
import { warmUp } from './warm-up.ts';

let job: Job = { type: 'warm-up', imports: [] };
let modules: { import: (id: string) => Promise<Adapter> };

startWatchdog();
captureOutput();
process.on('message', (message: { job?: Job }) => (job = message.job ?? job));
init({
  post,
  on: (listener) => process.on('message', listener),
  off: (listener) => process.off('message', listener),
  onModuleRunner: (runner) => (modules = runner),
  setup: setupEnvironment,
  runTests: (state, traces) => work(job, { state, traces }),
  collectTests: () => Promise.reject(new Error('This worker only runs tests.')),
});

async function work(job: Job, run: Run): Promise<void> {
  switch (job.type) {
    case 'warm-up':
      return warmUp(run, job);
    case 'test':
      if (job.solutionOf) putBehindAdapter((await importKata(job.solutionOf)).solution);
      noteTests(run.state);
      return runTests(run);
    case 'hunt':
      return hunt(run, job.kata, job.skip);
    case 'laws':
      return withAdapter(run, (adapter) => checkLaws(job, adapter));
    case 'answer-calls':
      return withAdapter(run, answerCalls);
  }
}

async function withAdapter(run: Run, use: (adapter: Adapter) => Promise<void>): Promise<void> {
  await prepareToImport(run);
  // The run's one file is the adapter.
  await modules.import(run.state.ctx.files[0]?.filepath ?? '').then(use, (error: unknown) => {
    const message = error instanceof Error ? error.message : String(error);
    report({ type: 'adapter-failed', message });
  });
}

async function checkLaws(job: LawsJob, adapter: Adapter): Promise<void> {
  const onStart = (name: string): void => report({ type: 'law-started', name });
  for (const result of runLaws(await importKata(job.kata), adapter, job, onStart))
    report({ type: 'law', result });
}
