import { createWriteStream, renameSync, statSync } from 'node:fs';
import { join } from 'node:path';
import { pipeline } from 'node:stream/promises';
import { createGzip } from 'node:zlib';
import { RetreatError } from '@kata/retreat';
import { BadInput, readText, removeFile, whenFree } from '@kata/store';
import { Command } from 'commander';
import { packTar } from 'modern-tar/fs';
import { root, store } from '../kit/places.ts';
import { kitFiles } from '../pack/kit-files.ts';
import { libraryFiles } from '../pack/library-files.ts';
import { secretsOf } from '../pack/private-files.ts';
import { run } from '../run.ts';
import { asText } from '../terminal/as-text.ts';
import { examples, npx } from '../terminal/hint.ts';
import { printLines } from '../terminal/print-lines.ts';

const mostListed = 20;

await run(
  new Command('kata:pack')
    .description(
      "Make the file to hand out: the kit with your own katas, templates and languages, and without your guests' data or anyone's code.",
    )
    .option('--installed', 'with its libraries, for a USB stick and laptops like this one')
    .addHelpText('after', examples('kata:pack', 'kata:pack --installed'))
    .action(pack),
  RetreatError,
);

async function pack({ installed }: { installed?: true }): Promise<void> {
  const { platform, arch } = process;
  if (installed && platform === 'win32')
    throw new BadInput(
      'On Windows, an installed kit has links that work only where it is. Hand out the result of `pnpm kata:pack`, and install that on each laptop.',
    );
  const manifest = readText(join(root, 'package.json'));
  const { name, version } = JSON.parse(manifest) as { name: string; version: string };
  const { files, leftOut } = kitFiles(root, secretsOf(root, store));

  const archive = `${name}-${version}${installed ? `-${platform}-${arch}` : ''}.tgz`;
  const path = join(root, archive);
  // npm expects the folder `package`.
  if (installed) await writeArchive(path, name, [...files, ...libraryFiles(root, files)]);
  else await writeArchive(path, 'package', files);

  printLines([
    ...leftOut.slice(0, mostListed).map((file) => `Left out: ${asText(file)}`),
    ...(leftOut.length > mostListed ? [`Left out: ${leftOut.length - mostListed} more`] : []),
    `Wrote ${asText(path)} (${Math.ceil(statSync(path).size / 2 ** 20)} MB). In the folder where they save it, people type:`,
    ...(installed
      ? [`  tar xzf ${archive}`, `  cd ${name}`, '  npx pnpm kata:doctor']
      : [`  ${npx()} -y file:${archive} saturday`]),
  ]);
}

/** Whole or not at all, since half an archive would be handed out like a whole one. */
async function writeArchive(path: string, folder: string, files: readonly string[]): Promise<void> {
  const draft = `${path}.part`;
  const sources = files.map((file) => ({
    type: 'file' as const,
    source: join(root, file),
    target: `${folder}/${file}`,
  }));
  try {
    await pipeline(packTar(sources), createGzip(), createWriteStream(draft));
    whenFree(() => renameSync(draft, path));
  } finally {
    removeFile(draft);
  }
}
