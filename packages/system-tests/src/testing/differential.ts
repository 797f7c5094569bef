import { spawnSync, type SpawnSyncReturns } from 'node:child_process';
import { ScratchKit } from '@kata/scratch';
import { removeTree, Store } from '@kata/store';
import type { Verdict } from '@kata/toolchain';
import { languageToolchain, readLanguage } from '@kata/toolchain-command';
import { newRound, openWorkbench, requireRound, Session, systemClock } from '@kata/workbench';
import { afterAll, expect, test } from 'vitest';

/** What a run of the tests came to. A command that could not run them at all has no counts. */
export interface Outcome {
  readonly passes: boolean;
  readonly passed?: number;
  readonly failed?: number;
}

export interface Project {
  /** Written over the starter of Life. `undefined` deletes a file or a folder. */
  readonly files: Readonly<Record<string, string | undefined>>;
  /** Whatever else a pair does in the workbench, such as installing a library. */
  readonly prepare?: (workbench: string) => void;
  readonly color: Verdict['color'];
  /** What the verdict's problems or notices must say. */
  readonly says?: string | RegExp;
  /** Where the kit means to differ from the usual command, what each gives. docs/languages.md has the reason. */
  readonly differs?: { readonly kit: Outcome; readonly usual: Outcome };
}

/** Runs a program in a folder, and returns what it printed too. */
export const runIn = (
  cwd: string,
  [program = '', ...words]: readonly string[],
  env: NodeJS.ProcessEnv = {},
): SpawnSyncReturns<string> =>
  spawnSync(program, words, { cwd, env: { ...process.env, ...env }, encoding: 'utf8' });

/**
 * Declares a test for each project: the kit and the language's usual command must agree on it.
 * Only .ci/run promises that every language is installed.
 */
export function differential(
  language: string,
  usual: (workbench: string) => Outcome,
  projects: Readonly<Record<string, Project>>,
): void {
  const kit = new ScratchKit();
  const [folder, store] = [kit.path('katas/workbench'), new Store(kit.path('.kata'))];
  const definition = readLanguage(kit.path('katas/languages', language));
  const toolchain = languageToolchain(definition, {
    folder,
    store,
    timeout: 60_000,
    keepsWarm: true,
  });
  const toolchainFor = () => Promise.resolve(toolchain);
  const workbench = openWorkbench({
    root: kit.folder,
    clock: systemClock,
    toolchainFor,
    hint: String,
  });
  afterAll(() => toolchain.close().then(() => kit.remove()));

  test.for(Object.entries(projects))(`${language}: %s`, async ([, project], { skip }) => {
    if (!process.env.KATA_EVERY_LANGUAGE)
      await toolchain.requireInstalled?.().catch((error: unknown) => skip(String(error)));
    removeTree(folder);
    await newRound(workbench, ['free'], { language });
    for (const [file, text] of Object.entries(project.files))
      if (text === undefined) removeTree(kit.path('katas/workbench', file));
      else kit.write(`katas/workbench/${file}`, text);
    project.prepare?.(folder);

    const verdicts: Verdict[] = [];
    await new Session(await requireRound(workbench), {
      show: (message) => message.type === 'verdict' && verdicts.push(message.verdict),
    }).test();
    const [verdict] = verdicts;
    const story = JSON.stringify(verdict, undefined, 2);
    expect(verdict?.color, story).toBe(project.color);
    const { failing = [], unwritten = [], breakage, warnings = [], passing = [] } = verdict ?? {};
    const problems = [...failing, ...unwritten, breakage].map(
      (each) => `${each?.file ?? ''} ${each?.message ?? ''}`,
    );
    if (project.says) expect([...problems, ...warnings].join('\n')).toMatch(project.says);

    const ran = !breakage && passing.length + failing.length > 0;
    const counts = ran ? { passed: passing.length, failed: failing.length } : {};
    const found = { kit: { passes: verdict?.color === 'green', ...counts }, usual: usual(folder) };
    expect(found, story).toEqual(project.differs ?? { kit: found.usual, usual: found.usual });
  });
}
