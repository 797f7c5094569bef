// The libraries that a pair adds. They are installed in the workbench, so the kit's own files stay as they are.
import { readFileSync } from 'node:fs';
import { join, normalize } from 'node:path';
import type { Problem } from '@kata/toolchain';

// Given the bare name, PowerShell picks npm.ps1, and by default refuses to run it.
const npm = process.platform === 'win32' ? 'npm.cmd' : 'npm';

const notFound = /Cannot find (?:package|module) '((?:@[^'/]+\/)?[^'./:][^'/:]*)['/]/;

/** A better problem for one that is about a package. No code that the pair could write would solve it. */
export function missingPackage(
  { message, file, line }: Problem,
  folder: string,
): Problem | undefined {
  const [, name] = notFound.exec(message) ?? [];
  if (name === undefined) return undefined;
  const install = /^(@\w[\w.-]*\/)?\w[\w.-]*$/.test(name)
    ? [`To add it, run \`${npm} install --prefix "${normalize(folder)}" ${name}\`.`]
    : [];
  const lines = [
    `Cannot find package "${name}".`,
    ...install,
    'If you meant a file of your own, start its path with ./ or ../.',
  ];
  return { message: lines.join('\n'), file, line };
}

/** npm deletes whatever package.json does not list, so a new one lists what the old one did. */
export function withLibraries(
  starter: Readonly<Record<string, string>>,
  folder: string,
): Record<string, string> {
  const text = starter['package.json'];
  if (text === undefined) return starter;
  try {
    const old = readFileSync(join(folder, 'package.json'), 'utf8');
    const { dependencies, devDependencies } = JSON.parse(old) as Record<string, unknown>;
    const merged = { ...(JSON.parse(text) as object), dependencies, devDependencies };
    return { ...starter, 'package.json': `${JSON.stringify(merged, undefined, 2)}\n` };
  } catch {
    return starter;
  }
}
