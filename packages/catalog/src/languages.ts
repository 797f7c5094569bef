import { existsSync, readdirSync } from 'node:fs';
import { join } from 'node:path';
import { BadInput, readFolder } from '@kata/store';
import { didYouMean } from './did-you-mean.ts';
import { readTranslated } from './locales.ts';

/** Puts a kata's name in the place of `kata-name`, `kata_name` and `KataName`. The last two are identifiers. */
function named(text: string, kata: string): string {
  const words = kata.replace(/^(?![a-z])/i, 'kata ').match(/[a-z\d]+/gi) ?? [];
  const forms: Record<string, string> = {
    'kata-name': kata,
    kata_name: words.join('_').toLowerCase(),
    KataName: words.map((word) => word.charAt(0).toUpperCase() + word.slice(1)).join(''),
  };
  return text.replace(/kata[-_]name|KataName/g, (placeholder) => forms[placeholder] ?? '');
}

/** The language of a kata's own starter, and of a laptop on which none has been chosen. */
export const usualLanguage = 'typescript';

const shortNames = new Map([
  ['ts', 'typescript'],
  ['js', 'javascript'],
]);

/** Every folder with a starter is a language. */
export class Languages {
  constructor(
    private readonly folder: string,
    private readonly tag: string,
  ) {}

  names(): string[] {
    return readdirSync(this.folder).filter((name) =>
      existsSync(join(this.folder, name, 'starter')),
    );
  }

  find(typed: string): string {
    const [names, wanted] = [this.names(), typed.trim().toLowerCase()];
    const name = names.find((each) => each.toLowerCase() === (shortNames.get(wanted) ?? wanted));
    if (name) return name;
    throw new BadInput(
      `No language "${typed}". ${didYouMean(typed, names)} The kit has ${names.join(', ')}. For any other, see --run in docs/languages.md. For German, say, use --locale de.`,
    );
  }

  /** Without a definition, a language is one that the kit's own runner knows. */
  definedIn(language: string): string | undefined {
    const folder = join(this.folder, language);
    return existsSync(join(folder, 'language.yaml')) ? folder : undefined;
  }

  /** A Markdown file of the language's, such as its `crib`. One without a definition shares TypeScript's. */
  note(language: string, name: 'crib' | 'properties' | 'twist'): string | undefined {
    const folder = this.definedIn(language) ?? join(this.folder, usualLanguage);
    return readTranslated(join(folder, `${name}.md`), this.tag);
  }

  /** Whether the language has its own way to a kata's laws. */
  hasAdapter(language: string, kata: string): boolean {
    return existsSync(join(this.folder, language, 'adapters', kata));
  }

  /** The files to start from, with the adapter if there is one. */
  starter(language: string, kata: string): Record<string, string> {
    const files = {
      ...readFolder(join(this.folder, language, 'starter')),
      ...readFolder(join(this.folder, language, 'adapters', kata)),
    };
    return Object.fromEntries(
      Object.entries(files).map(([file, text]) => [named(file, kata), named(text, kata)]),
    );
  }
}
