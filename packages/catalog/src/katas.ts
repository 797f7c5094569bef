import { existsSync } from 'node:fs';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { load } from '@kata/bundle';
import type { Kata } from '@kata/laws';
import { english, sayIn, type Locale } from '@kata/locale';
import {
  parseKataReadme,
  partsOf,
  sectionsOf,
  traitsOf,
  type KataReadme,
  type Template,
} from '@kata/round';
import { BadInput, readText } from '@kata/store';
import { didYouMean } from './did-you-mean.ts';
import { translationOf } from './locales.ts';
import { readmesIn } from './readmes.ts';

/** What a kata's folder tells without running any of its code. */
export interface KataFolder extends KataReadme {
  readonly name: string;
  readonly folder: string;
  /** The Markdown that states the rules. */
  readonly rules: string;
}

const notKatas = ['languages', 'locales', 'templates', 'workbench'];

const withoutCode: Kata = { laws: [], solution: {}, plantedBugs: [], twists: [] };

/** Every folder with a README is a kata. */
export class Katas {
  constructor(
    private readonly folder: string,
    private readonly locale: Locale,
  ) {}

  /** Those with laws come first, since they play in the most templates. */
  all(): KataFolder[] {
    const rank = ({ name }: KataFolder): number => (this.source(name) ? 0 : 1);
    return [...this.readmes()]
      .map((found) => this.#read(...found))
      .sort((a, b) => rank(a) - rank(b));
  }

  find(typed: string): KataFolder {
    return this.#read(...this.#find(typed));
  }

  #find(typed: string): [name: string, path: string] {
    const all = [...this.readmes()];
    const found = all.find(([name]) => name.toLowerCase() === typed.toLowerCase());
    if (found) return found;
    const names = all.map(([name]) => name);
    throw new BadInput(
      `No kata "${typed}". ${didYouMean(typed, names)} \`pnpm kata:list\` shows all.`,
    );
  }

  /** The module that `load` imports, if the kata has one. */
  source(name: string): URL | undefined {
    const path = join(this.folder, this.#find(name)[0], 'src/index.ts');
    return existsSync(path) ? pathToFileURL(path) : undefined;
  }

  /** The kata's laws, planted bugs and twists. It may have none. */
  async load(name: string): Promise<Kata> {
    const source = this.source(name);
    return source ? ((await load(source)) as { kata: Kata }).kata : withoutCode;
  }

  /** Whether a template draws on a kata's laws, planted bugs, twists or code. */
  needsMoreThanReadme(template: Template): boolean {
    const { lawsSetVerdict, huntsBugs, hasTwist, starterFolder } = traitsOf(partsOf([template]));
    return [lawsSetVerdict, huntsBugs, hasTwist, starterFolder].some(Boolean);
  }

  /** Whether the kata has all that the template needs. */
  async fits(name: string, template: Template): Promise<boolean> {
    return (await this.#lack(name, template)) === undefined;
  }

  /** Throws `BadInput` if a template needs something that the kata lacks. */
  async checkFits(name: string, templates: readonly Template[]): Promise<void> {
    for (const template of templates) {
      const lack = await this.#lack(name, template);
      if (lack)
        throw new BadInput(
          `The kata "${name}" has no ${lack}, which the template "${template.name}" needs. Choose another kata or template.`,
        );
    }
  }

  async #lack(name: string, template: Template): Promise<string | undefined> {
    const { lawsSetVerdict, huntsBugs, hasTwist, starterFolder } = traitsOf(partsOf([template]));
    if (lawsSetVerdict && (await this.load(name)).laws.length === 0) return 'laws';
    if (huntsBugs && (await this.load(name)).plantedBugs.length === 0) return 'planted bugs';
    if (hasTwist && (await this.load(name)).twists.length === 0) return 'twists';
    if (starterFolder && !existsSync(join(this.find(name).folder, starterFolder)))
      return `${starterFolder}/ folder`;
    return undefined;
  }

  /** The path of each kata's README, by the kata's name. */
  readmes(): Map<string, string> {
    return new Map([...readmesIn(this.folder)].filter(([name]) => !notKatas.includes(name)));
  }

  #read(name: string, path: string): KataFolder {
    const original = parseKataReadme(name, readText(path));
    const translation = translationOf(path, this.locale.tag);
    const card = translation ? parseKataReadme(name, readText(translation)) : original;
    // The section that is headed as the wall's screen is, or its translation.
    const headings = [english, this.locale].map((it) => sayIn(it)('slide.rules').toLowerCase());
    const isRules = ({ heading }: { heading: string }): boolean =>
      headings.includes(heading.toLowerCase());
    const { sections } = sectionsOf(card.readme);
    const section =
      sections.find(isRules) ?? sections[sectionsOf(original.readme).sections.findIndex(isRules)];
    const rules = section?.text ?? card.readme.replace(/.*/, '');
    return { name, folder: join(this.folder, name), ...card, rules };
  }
}
