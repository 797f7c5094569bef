import { existsSync, readFileSync } from 'node:fs';

/** @typedef {{ path: string, libraries: string[] }} Module */

/** @returns {Module} What go.mod says. */
export function readModule() {
  const text = existsSync('go.mod') ? readFileSync('go.mod', 'utf8') : '';
  const required = text.match(/^\s*require\s*(\([^)]*|.*)/gm)?.join('\n') ?? '';
  return {
    path: /^\s*module\s+"?([^\s"]+)/m.exec(text)?.[1] ?? '',
    libraries: required.match(/[^\s"(]+(?="?[ \t]+v\d)/g) ?? [],
  };
}
