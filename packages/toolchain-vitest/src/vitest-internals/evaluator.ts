import type { ModuleEvaluator } from 'vite/module-runner';

/** Unlike vite's own evaluator, vitest's gives a module `require`, `module` and `__dirname`. */
export async function vitestEvaluator(): Promise<ModuleEvaluator> {
  const file = new URL('module-evaluator.js', import.meta.resolve('vitest'));
  const found = (await import(file.href)) as { VitestModuleEvaluator: new () => ModuleEvaluator };
  return new found.VitestModuleEvaluator();
}
