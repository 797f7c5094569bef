import { fileURLToPath } from 'node:url';
import { build } from 'esbuild';

/** A script or a style sheet, with all that it imports. */
export async function asDataUrl(file: string, type: string): Promise<string> {
  const { outputFiles } = await build({
    entryPoints: [fileURLToPath(new URL(file, import.meta.url))],
    bundle: true,
    minify: true,
    format: 'esm',
    target: ['chrome110', 'firefox115', 'safari16'],
    loader: { '.woff2': 'dataurl' },
    write: false,
  });
  const bytes = Buffer.concat(outputFiles.map(({ contents }) => contents));
  return `data:${type};base64,${bytes.toString('base64')}`;
}
