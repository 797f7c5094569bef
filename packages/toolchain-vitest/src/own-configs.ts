// The configs that a starter comes with, such as those of a Gilded Rose folder.
import { existsSync } from 'node:fs';
import { isBuiltin } from 'node:module';
import { join } from 'node:path';
import { vitestConfigs } from '@kata/constraints/file-kinds';
import { BadInput } from '@kata/store';
import type { RoundSettings } from '@kata/toolchain';

type Texts = Readonly<Record<string, string>>;

interface Manifest {
  readonly type?: string;
  readonly scripts?: object;
}

/** Of the kit's configs, those that the starter has none of its own for. */
export function besideOwn(kits: Texts, { starter, project }: RoundSettings): Texts {
  const { 'vitest.config.js': vitest = '', 'eslint.config.js': eslint = '', ...others } = kits;
  const manifest = withKitScripts(
    kits['package.json'] ?? '',
    starter['package.json'] ?? (project && '{}'),
  );
  const ending = manifest.type === 'module' ? 'js' : 'mjs';
  const ownVitest = vitestConfigs.find((file) => file in starter);
  const hasEslint = Object.keys(starter).some((file) => file.startsWith('eslint.config.'));
  return {
    ...Object.fromEntries(Object.entries(others).filter(([file]) => !(file in starter))),
    ...(ownVitest
      ? standInFor(ownVitest, starter[ownVitest] ?? '', project)
      : { [`vitest.config.${ending}`]: vitest }),
    ...(hasEslint ? {} : { [`eslint.config.${ending}`]: eslint }),
    'package.json': `${JSON.stringify(manifest, undefined, 2)}\n`,
  };
}

/** With those, `pnpm test` in the workbench is the kit's. */
function withKitScripts(kitText: string, ownText = kitText): Manifest {
  try {
    const [kit, own] = [kitText, ownText].map((text) => JSON.parse(text.trim()) as Manifest);
    return { ...own, scripts: { ...own?.scripts, ...kit?.scripts } };
  } catch (error) {
    throw new BadInput(
      `The starter's package.json is not JSON: ${(error as Error).message}. Mend it, and try again.`,
    );
  }
}

/** A config that imports a missing library would leave no test running, and there may be no network. */
function standInFor(file: string, text: string, project?: string): Texts {
  const imports = /(?<=\b(?:from|import|require\()\s*['"])(@[\w.-]+\/)?\w[\w.:-]*/g;
  const missing = (text.match(imports) ?? []).filter(
    (name) =>
      name !== 'vitest' &&
      !isBuiltin(name) &&
      !(project && existsSync(join(project, 'node_modules', name))),
  );
  if (missing.length === 0) return {};
  const lines = [
    `// This stands in for the starter's own config, which needs ${missing.join(' and ')}.`,
    "// To use that config, install the project's libraries in its own folder, and open the round again.",
    `${file.endsWith('.cjs') ? 'module.exports =' : 'export default'} { resolve: { tsconfigPaths: true }, test: { globals: true } };`,
  ];
  return { [file]: `${lines.join('\n')}\n` };
}
