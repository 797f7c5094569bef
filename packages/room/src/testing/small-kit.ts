import { mkdirSync, mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { dirname, join } from 'node:path';
import { openCatalog, type Catalog } from '@kata/catalog';
import { Store } from '@kata/store';
import { onTestFinished, vi } from 'vitest';
import { StoredRetreat } from '../day/stored-retreat.ts';

type Kata = Awaited<ReturnType<Catalog['katas']['load']>>;

interface SmallKit {
  readonly root: string;
  readonly catalog: Catalog;
  readonly stored: StoredRetreat;
  /** Returns the file's whole path. */
  readonly write: (file: string, text: string) => string;
}

const templates = {
  free: '',
  'ping-pong': '',
  'baby-steps': '',
  'no-loops': '',
  mob: 'mode: mob',
  twist: 'mode: twist',
};
const twists: Record<string, string[]> = {
  life: ['wrap-around', 'highlife', 'any-rule'],
  pegs: ['six-rows', 'finish-at-start', 'english-board'],
};

/** A kit's folder for one test, with just the names of some katas, templates and twists. */
export function smallKit(): SmallKit {
  const root = mkdtempSync(join(tmpdir(), 'small kit '));
  onTestFinished(() => rmSync(root, { recursive: true, force: true }));
  function write(file: string, text: string): string {
    mkdirSync(dirname(join(root, file)), { recursive: true });
    writeFileSync(join(root, file), text);
    return join(root, file);
  }
  for (const [name, settings] of Object.entries(templates))
    write(`katas/templates/${name}/README.md`, `---\nsummary: A card.\n${settings}\n---\n`);
  for (const name of Object.keys(twists)) {
    write(`katas/${name}/README.md`, `# ${name}`);
    write(`katas/${name}/starter/empty`, '');
  }
  for (const name of ['typescript', 'python', 'go'])
    write(`katas/languages/${name}/starter/empty`, '');
  write('katas/locales/de.json', '{ "slide.rules": "Die Regeln" }');
  const catalog = openCatalog(join(root, 'katas'));
  vi.spyOn(catalog.katas, 'load').mockImplementation((kata) => {
    const named = (twists[kata] ?? []).map((name) => ({ name }) as Kata['twists'][number]);
    return Promise.resolve({ laws: [], solution: {}, plantedBugs: [], twists: named });
  });
  return { root, catalog, write, stored: new StoredRetreat(new Store(join(root, '.kata'))) };
}
