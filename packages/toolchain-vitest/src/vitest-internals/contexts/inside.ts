// The script that each context evaluates: a whole worker, and what a test file may import of the kit.
import { testFile } from '../worker/run.ts';
import { serve } from '../worker/serve.ts';
import { warmUp } from '../worker/warm-up.ts';

export * as chai from 'chai';
export * as vitest from 'vitest';
export * as testApi from '../../compatibility/test-api.ts';

serve((job, run) => (job.type === 'warm-up' ? warmUp(run, job) : testFile(run)));
