/**
 * A script or a style sheet with all that it imports, fonts included, as one text.
 *
 * @param {string} contents
 * @param {'js' | 'css'} loader
 * @param {string} folder Where its paths start. All parts share that folder's Preact, so a kata's illustration needs no install.
 * @returns {Promise<string>}
 */
export async function forBrowser(contents, loader, folder) {
  const { build } = await import('esbuild');
  const { outputFiles } = await build({
    stdin: { contents, loader, resolveDir: folder },
    absWorkingDir: folder,
    alias: { preact: 'preact' },
    bundle: true,
    minify: true,
    format: 'esm',
    target: ['chrome110', 'firefox115', 'safari16'],
    loader: { '.woff2': 'dataurl' },
    write: false,
    logLevel: 'silent',
  });
  return outputFiles.map(({ text }) => text).join('');
}
