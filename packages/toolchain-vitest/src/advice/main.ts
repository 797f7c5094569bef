// The process that checks constraints and types. It never runs the pair's code.
import { dirname } from 'node:path';
import type { Advice } from '@kata/toolchain';
import { startWatchdog } from '../supervision/watchdog.ts';
import type { ConstraintCheck } from './constraint-check.ts';
import type { openLanguageService } from './language-service.ts';
import { loadTypeScript } from './load-typescript.ts';
import type { Question } from './question.ts';

startWatchdog();
let programOf: ReturnType<typeof openLanguageService> | undefined;
let constraints: ConstraintCheck | undefined;
process.on('message', (message: Message) => void answer(message));

interface Message {
  readonly question: Question;
  readonly keepsWarm: boolean;
}

const say = (advice: Advice): Promise<unknown> =>
  new Promise((resolve) => process.send?.(advice, resolve));

async function answer({ question, keepsWarm }: Message): Promise<void> {
  const { folder, settings } = question;
  // A single `test` waits for this start. In a watcher, the shortcuts would only cost memory.
  const hurries = !keepsWarm && !programOf;
  const keepCompiledCode = hurries ? loadTypeScript(dirname(process.argv[1] ?? '')) : undefined;
  const types = await import('./language-service.ts');
  programOf ??= types.openLanguageService(folder);
  if (settings.constraints.length > 0) {
    constraints ??= new (await import('./constraint-check.ts')).ConstraintCheck();
    await say({ type: 'constraints', ...constraints.check(programOf(question), question) });
  }

  const isRight =
    hurries &&
    settings.constraints.length === 0 &&
    types.needsNoNode(programOf(question, { knowsNode: false }), folder);
  const errors = isRight ? [] : types.typeErrors(programOf(question), folder);
  // Before the answer, at which a single `test` ends.
  keepCompiledCode?.();
  await say({ type: 'types', errors });
}
