import { basename } from 'node:path';
import { needsRun, ownPnpm } from './own-pnpm.ts';

/** A command as this user would type it, such as `pnpm kata:list` or `npx.cmd pnpm kata:list`. */
export const hint = (command: string): string => `${pnpm()} ${command}`;

/** Packages that know no user write `pnpm kata:list` in backticks. This makes each a `hint`. */
export const withHints = (message: string): string => message.replaceAll('`pnpm ', `\`${hint('')}`);

/** The help text's closing section. */
export const examples = (...commands: readonly string[]): string =>
  `\nExamples:\n${commands.map((command) => `  ${hint(command)}`).join('\n')}`;

/** A name as one word of a hint. Double quotes are the only ones that sh, PowerShell and cmd share. */
export const oneWord = (name: string): string => (/^[\w./-]+$/.test(name) ? name : `"${name}"`);

// Given a bare name, PowerShell picks npm's .ps1 script, and by default refuses to run it.
export const npx = (): string => (process.platform === 'win32' ? 'npx.cmd' : 'npx');

/** The user's own pnpm is known to work only if it started this command. The kit's always does. */
function pnpm(): string {
  const { npm_config_user_agent: runner = '', npm_config_npm_version: throughNpx } = process.env;
  const [, version] = /^pnpm\/(\S+)/.exec(runner) ?? [];
  const own = ownPnpm();
  if (!own || !version || throughNpx) return `${npx()} pnpm`;
  return needsRun(version) ? `${basename(own)} run` : basename(own);
}
