// The process that checks constraints and types. It never runs the pair's code.
import { dirname } from 'node:path';
import { setUpFiles } from '@kata/constraints/file-kinds';
import type { Advice } from '@kata/workbench';
import { startWatchdog } from '../supervision/watchdog.ts';
import { loadTypeScript } from './load-typescript.ts';
import type { Question } from './question.ts';

startWatchdog();
const bundleFolder = dirname(process.argv[1] ?? '');
const keepCompiledCode = loadTypeScript(bundleFolder);
const { needsNoNode, openLanguageService, typeErrors } = await import('./language-service.ts');

let programOf: ReturnType<typeof openLanguageService> | undefined;
process.on('message', (question: Question) => void answer(question));

const say = (advice: Advice): Promise<unknown> =>
  new Promise((resolve) => process.send?.(advice, resolve));

async function answer(question: Question): Promise<void> {
  const { folder, files, settings } = question;
  const isFirst = !programOf;
  programOf ??= openLanguageService(folder);
  if (settings.constraints.length > 0) {
    const { findViolations } = await import('@kata/constraints');
    const all = { ...settings, setUpFiles: setUpFiles(files) };
    await say({ type: 'constraints', ...findViolations(programOf(question), folder, all) });
  }

  const mayDoWithout = isFirst && settings.constraints.length === 0;
  const isRight = mayDoWithout && needsNoNode(programOf(question, { knowsNode: false }), folder);
  const errors = isRight ? [] : typeErrors(programOf(question), folder);
  // Before the answer, at which a single `test` ends.
  if (isFirst) keepCompiledCode();
  await say({ type: 'types', errors });
}
