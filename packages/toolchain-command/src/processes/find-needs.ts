import { homedir, tmpdir } from 'node:os';
import { BadInput } from '@kata/store';
import type { Definition } from '../language/definition.ts';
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
    const found = await find(need, known, env);
    if (!found) throw new BadInput(`This laptop is not ready for ${title}. ${need.otherwise}`);
    known = { ...known, [name]: found };
  }
  return known;
}

async function find(
  need: Definition['needs'][string],
  known: Placeholders,
  env: Definition['env'],
): Promise<Placeholders[string]> {
  for (const command of need.try.map((each) => fill(each, known))) {
    const child = new Child([...command, ...need.with], { cwd: tmpdir(), env });
    const { ending, code, output } = await child.ask(undefined, { limit: 60_000 });
    if (ending === 'finished' && code === 0)
      return need.gives === 'output' ? output.trim() : command;
  }
  return undefined;
}
