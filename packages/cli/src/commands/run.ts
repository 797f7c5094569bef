import { spawnSync } from 'node:child_process';
import { statSync } from 'node:fs';
import { join } from 'node:path';
import { BadInput } from '@kata/store';
import { requireRound } from '@kata/workbench';
import { Command } from 'commander';
import { thisWorkbench, workbenchPath } from '../kit/workbench.ts';
import { run } from '../run.ts';
import { examples, oneWord } from '../terminal/hint.ts';

await run(
  new Command('kata:run')
    .description('Run a file of the workbench as a program, with no time limit.')
    .argument('<file>', 'such as src/main.ts')
    .argument('[arguments...]', 'for the program')
    .option('--inspect', 'wait for a debugger first', false)
    .allowUnknownOption()
    .addHelpText('after', examples('kata:run src/main.ts', 'kata:run src/main.ts --inspect'))
    .action(async (typed: string, rest: string[], options: { inspect: boolean }) => {
      const { workbench, toolchain } = await requireRound(thisWorkbench());
      const { folder } = workbench;
      const file = workbenchPath(typed);
      if (
        file.startsWith('..') ||
        !statSync(join(folder, file), { throwIfNoEntry: false })?.isFile()
      )
        throw new BadInput(`There is no file ${typed} in katas/workbench. Check the path.`);
      if (toolchain.kindOf(file) === 'test')
        throw new BadInput(`${file} is test code. \`pnpm test ${oneWord(file)}\` runs its tests.`);

      const [program = '', ...words] = await toolchain.program(file, options);
      const { status } = spawnSync(program, [...words, ...rest], { cwd: folder, stdio: 'inherit' });
      process.exitCode = status ?? 1;
    }),
);
