import { homedir, tmpdir } from 'node:os';
import { BadInput } from '@kata/store';
import type { Language } from '../language/language.ts';
import { fill, type Placeholders } from '../language/placeholders.ts';
import { Child } from './child.ts';

/** Finds each program that a language needs, or throws a `BadInput` that says what to install. */
export async function findNeeds({ title, folder, needs, env }: Language): Promise<Placeholders> {
  let known: Placeholders = {
    ...process.env,
    home: homedir(),
    node: process.execPath,
    language: folder,
  };
  for (const [name, need] of Object.entries(needs)) {
    let found: Placeholders[string];
    for (const command of need.try.map((each) => fill(each, known))) {
      const child = new Child([...command, ...need.with], { cwd: tmpdir(), env });
      const { code, output } = await child.ask(undefined, { limit: 60_000 });
      if (code === 0) found = need.gives === 'output' ? output.trim() : command;
      if (code === 0) break;
    }
    if (!found) throw new BadInput(`This laptop is not ready for ${title}. ${need.otherwise}`);
    known = { ...known, [name]: found };
  }
  return known;
}
