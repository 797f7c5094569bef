import { createHash } from 'node:crypto';
import { existsSync } from 'node:fs';
import { join } from 'node:path';
import { english } from '@kata/locale';
import { readText } from '@kata/store';
import { parse } from 'yaml';
import { catalog, root } from '../kit/places.ts';
import { builtIn } from './built-in-templates.ts';

export const stampsFile = join(import.meta.dirname, 'translated-from.json');

/** For each shipped language and text: the hashes of the English and of its translation. */
export const stamps = JSON.parse(readText(stampsFile)) as Record<string, Record<string, string>>;

const shippedKatas = ['life', 'pegs', 'bowling', 'mars-rover'];
const shippedLanguages = ['typescript', 'python', 'java', 'go', 'rust', 'ruby'];

export interface Text {
  /** A message's key, or the path of a Markdown file from `katas/`. */
  readonly name: string;
  readonly original: string;
  readonly translation?: string;
}

const read = (file: string): string | undefined =>
  existsSync(join(root, 'katas', file)) ? readText(join(root, 'katas', file)) : undefined;

export function messagesIn(tag: string): Text[] {
  const { messages } = catalog.locales.read(tag).locale;
  return Object.entries(english.messages).map(([name, original]) => ({
    name,
    original,
    translation: messages[name],
  }));
}

export async function cardsIn(tag: string): Promise<Text[]> {
  const card = (name: string, original = read(name)): Text[] =>
    original ? [{ name, original, translation: read(name.replace(/md$/, `${tag}.md`)) }] : [];
  const twistNote = (language: string): string | undefined =>
    (parse(read(`languages/${language}/language.yaml`) ?? '{}') as { adapter?: { twist?: string } })
      .adapter?.twist;
  const twists = await Promise.all(
    shippedKatas.map(async (kata) =>
      (await catalog.katas.load(kata)).twists.flatMap((twist) =>
        card(`${kata}/twists/${twist.name}.md`, twist.card),
      ),
    ),
  );
  return [
    ...shippedKatas.flatMap((kata) => card(`${kata}/README.md`)),
    ...twists.flat(),
    // A change to a setting needs no new translation.
    ...builtIn.flatMap(({ name, summary, card: text }) =>
      card(`templates/${name}/README.md`, `---\nsummary: ${summary}\n---\n\n${text}`),
    ),
    ...shippedLanguages.flatMap((language) => [
      ...card(`languages/${language}/crib.md`),
      ...card(`languages/${language}/properties.md`),
      ...card(`languages/${language}/twist.md`, twistNote(language)),
    ]),
  ];
}

const hashOf = (text = ''): string => createHash('sha256').update(text).digest('hex').slice(0, 8);

/** Whether the English has changed since, and its translation has not. */
export function isOutdated(tag: string, { name, original, translation }: Text): boolean {
  const [from, to] = stamps[tag]?.[name]?.split(' ') ?? [];
  return to === hashOf(translation) && from !== hashOf(original);
}

/** An outdated text keeps its old stamp, so that to renew the file hides nothing. */
export async function stampsNow(): Promise<typeof stamps> {
  const stampOf = (tag: string, text: Text): string =>
    isOutdated(tag, text)
      ? (stamps[tag]?.[text.name] ?? '')
      : `${hashOf(text.original)} ${hashOf(text.translation)}`;
  const all: typeof stamps = {};
  for (const tag of Object.keys(stamps)) {
    const texts = [...messagesIn(tag), ...(await cardsIn(tag))];
    all[tag] = Object.fromEntries(texts.map((text) => [text.name, stampOf(tag, text)]));
  }
  return all;
}
