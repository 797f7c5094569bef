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
  find(typed: string): string {
    const parts = typed.trim().toLowerCase().split(/[-_.]/);
    const [found] = parts
      .map((_, index) => parts.slice(0, parts.length - index).join('-'))
      .flatMap((wanted) => this.tags().filter((tag) => tag.toLowerCase() === wanted));
    if (found) return found;
    throw new BadInput(
      `No locale "${typed}". The kit has ${this.tags().join(', ')}. To add one, see docs/translating.md.`,
    );
  }

  file(tag: string): string {
    return join(this.folder, `${tag}.json`);
  }

  /** What cannot be read is said in English, and is named in `faults`. */
  read(tag: string): { locale: Locale; faults: string[] } {
    if (!existsSync(this.file(tag))) return { locale: english, faults: [] };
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

/** The `README.de.md` beside a `README.md`, if there is one. */
export function translationOf(path: string, tag: string): string | undefined {
  const wanted = basename(path).replace(/\.md$/i, `.${tag}.md`).toLowerCase();
  const files = existsSync(dirname(path)) ? readdirSync(dirname(path)) : [];
  const file = files.find((name) => name.toLowerCase() === wanted);
  return file && join(dirname(path), file);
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
