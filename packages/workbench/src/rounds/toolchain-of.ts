import { BadInput } from '@kata/store';
import type { Toolchain } from '@kata/toolchain';
import type { Language } from '../store/language.ts';
import type { Workbench } from '../workbench.ts';
import { refuseCopied } from './own-command.ts';

/** The only way to a toolchain. A round that cannot be played can still be left, with its code kept for an undo. */
export async function toolchainOf(
  workbench: Workbench,
  { language, command }: Language,
): Promise<Toolchain> {
  try {
    if (command) refuseCopied(workbench, command);
    return await workbench.toolchainFor({ language, command });
  } catch (error) {
    if (error instanceof BadInput) return refusing(error);
    throw error;
  }
}

function refusing(error: BadInput): Toolchain {
  const refuse = (): Promise<never> => Promise.reject(error);
  return {
    // So that nothing is reverted.
    kindOf: () => 'config',
    isSource: () => true,
    output: [],
    libraries: [],
    requireInstalled: refuse,
    program: refuse,
    begin: () => ({
      runTests: refuse,
      written: () => new Map(),
      checkLaws: refuse,
      callAdapter: refuse,
    }),
    advise: (_, { rules }) => (rules.constraints.length > 0 ? refuse() : Promise.resolve()),
    close: () => Promise.resolve(),
  };
}
