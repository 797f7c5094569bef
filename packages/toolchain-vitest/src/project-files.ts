import { readFileSync } from 'node:fs';
import { fileURLToPath } from 'node:url';
import { readFolder } from '@kata/store';

const json = (value: object): string => `${JSON.stringify(value, undefined, 2)}\n`;

/** What makes the workbench a project of its own, to a package manager and to an editor. */
export const projectFiles = (): Record<string, string> => ({
  'package.json': json({ name: 'workbench', private: true, type: 'module', scripts: kitScripts() }),
  'pnpm-workspace.yaml': `# As in the kit: a command never waits for the network, and prints only its own lines.
verifyDepsBeforeRun: false
updateNotifier: false
reporter: silent
# Before 10.5, pnpm refuses this file without a list of packages.
packages: ['.']
`,
  ...readFolder(fileURLToPath(new URL('../settings', import.meta.url))),
});

/** A package manager looks no further than the nearest package.json, so it has the kit's commands too. */
function kitScripts(): Record<string, string> {
  const text = readFileSync(new URL('../../../package.json', import.meta.url), 'utf8');
  const { scripts } = JSON.parse(text) as { scripts: Record<string, string> };
  return Object.fromEntries(
    Object.entries(scripts)
      .filter(([, line]) => line.startsWith('node bin/kata.js'))
      .map(([name, line]) => [name, line.replace('bin/', '../../bin/')]),
  );
}
