import { homedir, tmpdir } from 'node:os';
import { join } from 'node:path';
import { BadInput } from '@kata/store';
import type { Language } from '../language/language.ts';
import { fill, type Placeholders } from '../language/placeholders.ts';
import { Child } from './child.ts';

/** Before a round is open, there are no files of the pair's to go by. */
const noProject = join(tmpdir(), 'kata-no-project');

/** Finds each program that a language needs, or throws a `BadInput` that says what to install. */
export async function findNeeds(
  { title, folder, needs, env, test: { megabytes } }: Language,
  { build = noProject, workbench = noProject } = {},
): Promise<Placeholders> {
  let known: Placeholders = {
    ...process.env,
    home: homedir(),
    node: process.execPath,
    language: folder,
    build,
    workbench,
  };
  for (const [name, need] of Object.entries(needs)) {
    let found: Placeholders[string];
    for (const command of need.try.map((each) => fill(each, known))) {
      const child = new Child([...command, ...need.with], { cwd: tmpdir(), env, megabytes });
      const { code, output } = await child.ask(undefined, { limit: 60_000 });
      if (code === 0) found = need.gives === 'output' ? output.trim() : command;
      if (code === 0) break;
    }
    if (!found) throw new BadInput(`This laptop is not ready for ${title}. ${need.otherwise}`);
    known = { ...known, [name]: found };
  }
  return known;
}
