import { createHash, randomInt } from 'node:crypto';
import { join } from 'node:path';
import { BadInput, readText } from '@kata/store';
import type { Katas } from './katas.ts';
import { translationOf } from './locales.ts';

/** A short code that every laptop reads as the same twist. The salt keeps veterans guessing. */
export const twistCode = (twist: string, salt = String(randomInt(10, 100))): string =>
  salt + createHash('sha256').update(`${salt} ${twist}`).digest('hex').slice(0, 4);

export class Twists {
  constructor(
    private readonly katas: Pick<Katas, 'load' | 'find'>,
    private readonly tag?: string,
  ) {}

  async names(kata: string): Promise<string[]> {
    return (await this.katas.load(kata)).twists.map(({ name }) => name);
  }

  /** The Markdown that reveals a twist. */
  async card(kata: string, name: string): Promise<string> {
    const path = join(this.katas.find(kata).folder, 'twists', `${name}.md`);
    const translation = this.tag && translationOf(path, this.tag);
    if (translation) return readText(translation);
    return (await this.katas.load(kata)).twists.find((twist) => twist.name === name)?.card ?? '';
  }

  /** The twist with this name or code, or any of the kata's when none is given. */
  async find(kata: string, typed?: string): Promise<string> {
    const names = await this.names(kata);
    const text = typed?.trim().toLowerCase();
    const found =
      text === undefined
        ? names[randomInt(names.length)]
        : names.find((name) => text === name || text === twistCode(name, text.slice(0, 2)));
    if (found) return found;
    // No nearest name here: it would give a twist away.
    throw new BadInput(
      `"${typed ?? ''}" is not a twist of ${kata}. Check the code and the kata against the facilitator's, or a name against docs/room.md.`,
    );
  }
}
