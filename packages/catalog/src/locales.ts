import { existsSync, readdirSync } from 'node:fs';
import { basename, dirname, join } from 'node:path';
import { checkMessages, english, type Locale } from '@kata/locale';
import { BadInput, readText } from '@kata/store';

/** Every JSON file in the folder is a human language, and is named by its tag. */
export class Locales {
  constructor(private readonly folder: string) {}

  tags(): string[] {
    const files = existsSync(this.folder) ? readdirSync(this.folder) : [];
    const tags = files
      .filter((file) => file.endsWith('.json'))
      .map((file) => basename(file, '.json'));
    return [...new Set([english.tag, ...tags.filter(isTag)])];
  }

  /** `de-AT` finds `de`, unless there is a `de-AT`. */
  nearest(typed: string): string | undefined {
    return this.#matching(typed)[0];
  }

  /** As `nearest`, but throws `BadInput` if there is none. */
  find(typed: string): string {
    const found = this.nearest(typed);
    if (found) return found;
    throw new BadInput(
      `No locale "${typed}". The kit has ${this.tags().join(', ')}. To add one, see docs/translating.md. For a programming language, use --language.`,
    );
  }

  file(tag: string): string {
    return join(this.folder, `${tag}.json`);
  }

  /** What `de-AT` lacks comes from `de`, or else is English. What cannot be read is named in `faults`. */
  read(tag: string): { locale: Locale; faults: string[] } {
    if (!existsSync(this.file(tag))) return { locale: english, faults: [] };
    const tags = this.#matching(tag).filter((each) => existsSync(this.file(each)));
    const files = tags.toReversed().map((each) => this.#readFile(each));
    const messages = Object.fromEntries(
      files.flatMap(({ locale }) => Object.entries(locale.messages)),
    );
    return { locale: { tag, messages }, faults: files.flatMap(({ faults }) => faults) };
  }

  #matching(typed: string): string[] {
    return widening(typed).flatMap((wanted) =>
      this.tags().filter((tag) => tag.toLowerCase() === wanted),
    );
  }

  #readFile(tag: string): { locale: Locale; faults: string[] } {
    const name = `katas/locales/${tag}.json`;
    try {
      const { locale, faults } = checkMessages(tag, JSON.parse(readText(this.file(tag))) as object);
      return { locale, faults: faults.map((fault) => `${name}: ${fault}`) };
    } catch (error) {
      const fault = `${name} is not JSON (${(error as Error).message}). Check its quotes and commas.`;
      return { locale: { tag, messages: {} }, faults: [fault] };
    }
  }
}

/** `de_AT` as `de-at` and `de`. */
function widening(tag: string): string[] {
  const parts = tag.trim().toLowerCase().split(/[-_.]/);
  return parts.map((_, index) => parts.slice(0, parts.length - index).join('-'));
}

/** The `README.de.md` beside a `README.md`, if there is one and it is not still empty. */
export function translationOf(path: string, tag: string): string | undefined {
  const files = existsSync(dirname(path)) ? readdirSync(dirname(path)) : [];
  return widening(tag)
    .map((each) => basename(path).replace(/\.md$/i, `.${each}.md`).toLowerCase())
    .flatMap((wanted) => files.filter((name) => name.toLowerCase() === wanted))
    .map((name) => join(dirname(path), name))
    .find((file) => readText(file).trim() !== '');
}

/** A Markdown file's translation, or else the file, or else nothing. */
export function readTranslated(path: string, tag: string): string | undefined {
  const found = translationOf(path, tag) ?? path;
  return existsSync(found) ? readText(found) : undefined;
}

function isTag(name: string): boolean {
  try {
    return Intl.getCanonicalLocales(name).length > 0;
  } catch {
    return false;
  }
}
