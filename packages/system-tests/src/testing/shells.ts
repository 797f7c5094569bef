// Types commands into real shells, where npx, npm and pnpm only say which arguments they got.
import { execFileSync, spawnSync } from 'node:child_process';
import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { delimiter, join } from 'node:path';

export const hasPowerShell = !spawnSync('pwsh', ['-Version']).error;

/** What a reader takes a command to mean: words between spaces, unless in double quotes. */
export const argumentsOf = (command: string): string[] =>
  (command.match(/(?:"[^"]*"|\S)+/g) ?? []).slice(1).map((word) => word.replaceAll('"', ''));

/** For each way to type them, the arguments that arrive from each command. */
export function typeEverywhere(commands: readonly string[]): Record<string, string[][]> {
  const withEnding = (ending: string): string[] =>
    commands.map((command) => command.replace(/^(\w+)(\.cmd)?/, `$1${ending}`));
  const fromPowerShell = typeInto(powerShell, [...withEnding('.ps1'), ...withEnding('.cmd')]);
  return {
    sh: typeInto(sh, withEnding('')),
    'PowerShell, through .ps1': fromPowerShell.slice(0, commands.length),
    'PowerShell, through .cmd': fromPowerShell.slice(commands.length).map(throughBatchFile),
    cmd: commands.map(throughCmd),
  };
}

/** For a batch file, PowerShell on Windows writes a line for cmd, with quotes only around spaces. */
const throughBatchFile = (words: readonly string[]): string[] =>
  throughCmd(['shim', ...words.map((word) => (/\s/.test(word) ? `"${word}"` : word))].join(' '));

/**
 * cmd itself cannot run here, so these are its rules. `%NAME%` is a variable anywhere. Outside
 * quotes, a `^` is dropped, and any of `&|<>` ends the arguments.
 */
const throughCmd = (line: string): string[] =>
  argumentsOf(line.replace(/%\w+%/g, '').replace(/("[^"]*")|\^(.?)|[&|<>].*/g, '$1$2'));

// Each shell reads the file `commands`, and ends the output of each with an empty line.
const sh = ['sh', '-c', 'while read -r line; do (eval "$line") </dev/null; echo; done <commands'];
const powerShell = [
  'pwsh',
  '-NoProfile',
  '-Command',
  'foreach ($line in Get-Content commands) { try { Invoke-Expression $line } catch {}; "" }',
];

const printArguments = '#!/bin/sh\nfor word do printf "%s\\n" "[$word]"; done\n';

function typeInto([shell = '', ...options]: string[], commands: readonly string[]): string[][] {
  const folder = mkdtempSync(join(tmpdir(), 'kata-shell-'));
  const write = (name: string, text: string): void => {
    writeFileSync(join(folder, name), text, { mode: 0o755 });
  };
  try {
    for (const program of ['npx', 'npm', 'pnpm']) {
      write(program, printArguments);
      write(`${program}.cmd`, printArguments);
      // As in the scripts that npm installs, where an argument `a,b` has become an array.
      write(`${program}.ps1`, `& "$PSScriptRoot/${program}" $args`);
    }
    // sh lets a wildcard pass if it matches nothing, where zsh refuses it. Windows expands none.
    for (const word of shell === 'sh' ? commands.flatMap(argumentsOf) : [])
      if (/^[^/]*[*?][^/]*$/.test(word)) write(word.replace(/[*?]/g, 'x'), '');
    write('commands', commands.map((command) => `${command}\n`).join(''));
    const printed = execFileSync(shell, options, {
      cwd: folder,
      encoding: 'utf8',
      stdio: 'pipe',
      env: {
        ...process.env,
        PATH: [folder, process.env.PATH].join(delimiter),
        POWERSHELL_TELEMETRY_OPTOUT: '1',
      },
    });
    return Array.from(printed.matchAll(/(?:.+\n)*\n/g), ([lines]) =>
      Array.from(lines.matchAll(/^\[(.*)\]$/gm), ([, word = '']) => word),
    );
  } finally {
    rmSync(folder, { recursive: true });
  }
}
