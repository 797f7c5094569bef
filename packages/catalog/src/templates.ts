import { join, relative } from 'node:path';
import { parseTemplate, partsOfTheDay, RoundError, translate, type Template } from '@kata/round';
import { BadInput, readFolder, readText } from '@kata/store';
import { didYouMean } from './did-you-mean.ts';
import type { Katas } from './katas.ts';
import { translationOf } from './locales.ts';
import { readmesIn } from './readmes.ts';

/** Every folder with a README is a template, so adding one needs no install. */
export class Templates {
  constructor(
    private readonly folder: string,
    private readonly katas: Katas,
    private readonly tag: string,
  ) {}

  /** The templates in the order of the day, and what is wrong with any README or translation. */
  all(): { templates: Template[]; problems: string[]; untranslated: string[] } {
    const templates: Template[] = [];
    const problems: string[] = [];
    const untranslated: string[] = [];
    for (const [name, path] of this.readmes()) {
      try {
        templates.push(this.#read(name, path, untranslated));
      } catch (error) {
        if (!(error instanceof RoundError)) throw error;
        problems.push(error.message);
      }
    }
    templates.sort((a, b) => partsOfTheDay.indexOf(a.when) - partsOfTheDay.indexOf(b.when));
    return { templates, problems, untranslated };
  }

  /** Throws `BadInput` for an unknown name, and a `RoundError` for wrong front matter. */
  find(typed: string): Template {
    const all = this.readmes();
    const found = [...all].find(([name]) => name.toLowerCase() === typed.toLowerCase());
    if (found) return this.#read(...found);
    if (this.katas.all().some(({ name }) => name === typed.toLowerCase())) {
      throw new BadInput(`"${typed}" is a kata, not a template. Did you mean --kata ${typed}?`);
    }
    throw new BadInput(
      `No template "${typed}". ${didYouMean(typed, [...all.keys()])} \`pnpm kata:list\` shows all.`,
    );
  }

  /** A worked example's files, by their paths in a workbench. There may be none. */
  example(template: string, kata: string, twist = ''): Record<string, string> {
    return readFolder(join(this.folder, template, 'example', kata, twist));
  }

  /** The path of each template's README, by the template's name. */
  readmes(): Map<string, string> {
    return readmesIn(this.folder);
  }

  /** A translation that cannot be used gives way to the original, and is added to `faults`. */
  #read(name: string, path: string, faults: string[] = []): Template {
    const nameOf = (file: string): string => relative(join(this.folder, '../..'), file);
    const template = parseTemplate({ name, file: nameOf(path), text: readText(path) });
    const translation = translationOf(path, this.tag);
    try {
      return translation
        ? translate(template, nameOf(translation), readText(translation))
        : template;
    } catch (error) {
      if (!(error instanceof RoundError)) throw error;
      faults.push(error.message);
      return template;
    }
  }
}
