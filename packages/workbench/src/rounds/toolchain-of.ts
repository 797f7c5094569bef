import { BadInput } from '@kata/store';
import { broken, type Toolchain } from '@kata/toolchain';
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
  const problem = { message: error.message };
  return {
    // So that nothing is reverted.
    kindOf: () => 'config',
    isSource: () => true,
    output: [],
    libraries: [],
    configs: () => ({}),
    crib: () => '',
    requireInstalled: () => Promise.reject(error),
    program: () => Promise.reject(error),
    begin: () => ({
      runTests: () => Promise.resolve(broken(problem)),
      written: () => new Map(),
      checkLaws: () => Promise.resolve({ laws: [], problem }),
      hunt: () => Promise.resolve([]),
      callAdapter: () => Promise.resolve({ problem }),
      end: () => undefined,
    }),
    advise(_files, { rules }, onAdvice) {
      if (rules.constraints.length > 0)
        onAdvice({ type: 'constraints', violations: [], unparsable: problem });
      return Promise.resolve();
    },
    close: () => Promise.resolve(),
  };
}
