import { execFileSync } from 'node:child_process';
import { existsSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { checkout } from '../testing/elsewhere.ts';
import { Pair } from '../testing/pair.ts';

const { kit } = new Pair();
const linesOf = (cwd: string, program: string, ...words: string[]) =>
  execFileSync(program, words, { cwd, encoding: 'utf8' }).trim().split(/\r?\n/);
const inCheckout = test.skipIf(!existsSync(join(checkout, '.git')));

inCheckout("the tarball is the kit and the host's template, in the middle of a day", async () => {
  const [template, roster] = ['katas/templates/haiku/README.md', 'katas/life/starter/who.txt'];
  kit.write(template, '---\nsummary: Three lines.\n---');
  kit.write('katas/rose/README.md', '# Not ours');
  await kit.run(['kata:new', '--run', 'node -v', '--from', kit.path('katas/rose')]);
  kit.write(roster, 'Ada\nGrace\n');
  await kit.run(['kata:pairs', kit.path(roster)]);
  kit.write(roster, 'Edsger\nBarbara\n');
  await kit.run(['kata:cards', '--out', kit.path('docs/cards.html')]);

  expect(await kit.run(['kata:pack'])).toMatchObject({
    code: 0,
    stdout: expect.stringContaining(`Left out: ${roster}\nLeft out: katas/rose/README.md\n`),
  });
  // A kind of file that is new to the kit needs a line in cli/src/pack/kit-files.ts.
  const wanted = [...linesOf(checkout, 'git', 'ls-files'), template];
  expect(linesOf(kit.folder, 'tar', 'tzf', 'coderetreat-kit-0.1.0.tgz').sort()).toEqual(
    wanted.map((file) => `package/${file}`).sort(),
  );
});

inCheckout("git ignores any table in the top folder, and not a kata's", () => {
  const tables = ['Guests.CSV', 'a.tsv', 'people.Txt', 'Sign-ups.xlsx', 'b.XLS', 'c.ods'];
  expect(linesOf(checkout, 'git', 'check-ignore', ...tables, 'katas/a/starter/b.csv')).toEqual(
    tables,
  );
});
