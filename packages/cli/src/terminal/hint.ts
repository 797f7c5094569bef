import { existsSync } from 'node:fs';
import { delimiter, join } from 'node:path';

/** A command as this user would type it, such as `pnpm kata:list` or `npx.cmd pnpm kata:list`. */
export const hint = (command: string): string => `${ownPnpm() ?? `${npx()} pnpm`} ${command}`;

/** Packages that know no user write `pnpm kata:list` in backticks. This makes each a `hint`. */
export const withHints = (message: string): string => message.replaceAll('`pnpm ', `\`${hint('')}`);

/** The help text's closing section. */
export const examples = (...commands: readonly string[]): string =>
  `\nExamples:\n${commands.map((command) => `  ${hint(command)}`).join('\n')}`;

/** A name as one word of a hint. Double quotes are the only ones that sh, PowerShell and cmd share. */
export const oneWord = (name: string): string => (/^[\w./-]+$/.test(name) ? name : `"${name}"`);

// Given a bare name, PowerShell picks npm's .ps1 script, and by default refuses to run it.
export const npx = (): string => (process.platform === 'win32' ? 'npx.cmd' : 'npx');

const ownPnpm = (): string | undefined =>
  (process.platform === 'win32' ? ['pnpm.cmd', 'pnpm.exe'] : ['pnpm']).find(isOnOwnPath);

// While a script runs, npx and pnpm lend it folders that the user's own shell does not have.
const isOnOwnPath = (program: string): boolean =>
  (process.env.PATH ?? '')
    .split(delimiter)
    .some((folder) => !folder.includes('node_modules') && existsSync(join(folder, program)));
