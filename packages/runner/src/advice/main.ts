// The thread that checks constraints and types. It never runs the pair's code.
import { dirname } from 'node:path';
import { parentPort } from 'node:worker_threads';
import { setUpFiles } from '@kata/constraints/file-kinds';
import type { Advice } from '@kata/workbench';
import { loadTypeScript } from './load-typescript.ts';
import type { Question } from './question.ts';

const bundleFolder = dirname(process.argv[1] ?? '');
const keepCompiledCode = loadTypeScript(bundleFolder);
const { openLanguageService, typeErrors } = await import('./language-service.ts');

let programOf: ReturnType<typeof openLanguageService> | undefined;
parentPort?.on('message', (question: Question) => void answer(question));

const say = (advice: Advice): void => parentPort?.postMessage(advice);

async function answer(question: Question): Promise<void> {
  const { folder, files, settings } = question;
  const isFirst = !programOf;
  programOf ??= openLanguageService(folder);
  if (settings.constraints.length > 0) {
    const { findViolations } = await import('@kata/constraints');
    const all = { ...settings, setUpFiles: setUpFiles(files) };
    say({ type: 'constraints', ...findViolations(programOf(question), folder, all) });
  }

  // Node's types are most of what there is to read, and code that is right without them needs none.
  const mayDoWithout = isFirst && settings.constraints.length === 0;
  const isRight =
    mayDoWithout && typeErrors(programOf(question, { knowsNode: false }), folder).length === 0;
  const errors = isRight ? [] : typeErrors(programOf(question), folder);
  // Before the answer, at which a single `test` ends.
  if (isFirst) keepCompiledCode();
  say({ type: 'types', errors });
}
