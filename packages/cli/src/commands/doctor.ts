import { mkdirSync, mkdtempSync } from 'node:fs';
import { join } from 'node:path';
import { removeTree } from '@kata/store';
import { readLaptop, writeLaptop } from '@kata/workbench';
import { Command } from 'commander';
import { checks, type Check } from '../doctor/checks.ts';
import { describePnpm } from '../doctor/describe-pnpm.ts';
import { languageCheck } from '../doctor/language-check.ts';
import { catalog, store, storeFolder } from '../kit/places.ts';
import { run } from '../run.ts';
import { asLines } from '../terminal/as-text.ts';
import { colors } from '../terminal/colors.ts';
import { examples, hint } from '../terminal/hint.ts';

await run(
  new Command('kata:doctor')
    .description('Check that this laptop is ready. An open round is left alone.')
    .option('--language <name>', 'check that language, do its first build, and remember it')
    .addHelpText('after', examples('kata:doctor', 'kata:doctor --language python'))
    .action(async (options: { language?: string }) => {
      const typed =
        options.language === undefined ? undefined : catalog.languages.find(options.language);
      const { language, command } = typed
        ? { language: typed, command: undefined }
        : readLaptop(store);
      const isOther =
        !command && catalog.languages.definedIn(catalog.languages.find(language)) !== undefined;
      // The launcher has refused any Node that is too old, and said what to install.
      console.log(`${colors.green('ok    ')} Node: ${process.version} on ${process.platform}`);
      console.log(`${colors.green('ok    ')} pnpm: ${describePnpm()}`);
      mkdirSync(storeFolder, { recursive: true });
      const folder = mkdtempSync(join(storeFolder, 'doctor-'));
      let ready = true;
      for (const check of [...checks, ...(isOther ? [languageCheck(language)] : [])])
        ready = (await passes(check, folder)) && ready;
      removeTree(folder);
      // As with kata:new, a language that cannot be played is not remembered.
      if (typed && ready) writeLaptop(store, { language });

      console.log(
        ready
          ? `\nThis laptop is ready. To play: ${hint(typed ? 'kata:new' : 'test --watch')}`
          : '\nThis laptop is not ready yet.',
      );
      process.exitCode = ready ? 0 : 1;
    }),
);

async function passes(check: Check, folder: string): Promise<boolean> {
  try {
    console.log(`${colors.green('ok    ')} ${check.name}: ${await check.run(folder)}`);
    return true;
  } catch (error) {
    const [reason] = asLines(error instanceof Error ? error.message : String(error));
    console.log(`${colors.red('FAILED')} ${check.name}: ${reason ?? ''}\n       ${check.fix}`);
    return false;
  }
}
