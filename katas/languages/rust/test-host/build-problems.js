import { existsSync, readFileSync } from 'node:fs';

/** @typedef {import('../../node-host.js').Problem} Problem */

const placed = /^(\S.*?\.(?:rs|toml)):(\d+):(\d+): (error(?:\[\w+\])?: .*)/gm;

/**
 * @param {string} output What a build printed that failed.
 * @param {Map<string, string>} files
 * @returns {Problem[]}
 */
export function buildProblems(output, files) {
  const problems = [...output.matchAll(placed)].map(([, path = '', line, column, message = '']) => {
    const file = path.replaceAll('\\', '/');
    const code = files.get(file)?.split('\n')[Number(line) - 1] ?? '';
    const crate = /^error\[E043[23]\]/.test(message) && unknownCrate(code, Number(column) - 1);
    const causes = crate
      ? `. Either ${crate} is not written yet, or it is a library that Cargo.toml does not name: \`cargo add ${crate}\` adds one.`
      : '';
    return { file, line: Number(line), message: message + causes };
  });
  if (problems.length > 0) return problems;

  // Cargo looks for every library of the manifest before it compiles anything.
  const error = output.slice(Math.max(0, output.search(/^error/m)));
  const [, library] =
    /(?:package named|package name:|to download|the requirement|failed to get) `([\w-]+)/.exec(
      error,
    ) ?? [];
  if (library && /offline|vendor/.test(error)) {
    const message = `The library ${library} is not installed in the version that Cargo.toml asks for. While you have a network, run \`cargo fetch\` in katas/workbench, or \`cargo vendor\` if you have a vendor folder.`;
    return [{ file: 'Cargo.toml', message }];
  }
  const [, file, line] = /--> (.*?):(\d+):\d+/.exec(error) ?? [];
  return [
    { file, line: Number(line ?? 0), message: error.split(/\n *-->/)[0]?.slice(0, 1000) ?? '' },
  ];
}

/**
 * The first name of a path that starts here, unless it is one that the crate has.
 * @param {string} code
 * @param {number} column
 */
function unknownCrate(code, column) {
  const [, name] = /^([a-z]\w*)(?:::|;)/.exec(code.slice(column)) ?? [];
  if (!name || /(:|[{,] ?)$/.test(code.slice(0, column))) return undefined;
  const manifest = existsSync('Cargo.toml') ? readFileSync('Cargo.toml', 'utf8') : '';
  const known = ['crate', 'self', 'super', 'std', ...manifest.replaceAll('-', '_').split(/\W+/)];
  return known.includes(name) ? undefined : name;
}
