import { readdirSync } from 'node:fs';
import { expect, test } from 'vitest';
import { Pair } from '../testing/pair.ts';

const pair = new Pair();
const { kit } = pair;
const preload = new URL('../testing/mishap.js', import.meta.url).href;

/** The workbench, and every round's waiting files. */
const places = () => [
  pair.files(),
  ...readdirSync(kit.path('.kata/rounds')).map((id) =>
    pair.files(kit.path('.kata/rounds', id, 'files')),
  ),
];

const suffer = (mishap: string, ...words: string[]) =>
  kit.run(words, { env: { NODE_OPTIONS: `--import=${preload}`, MISHAP: mishap } });

test.each(['kill', 'full'])(
  'after a mishap (%s) at any step of a reset, the work is whole in the workbench or the undo',
  async (mishap) => {
    await pair.run('kata:new');
    await pair.run('kata:reset');
    pair.write({ 'src/life.ts': 'mine', 'src/more/deep.ts': 'deep' });
    const work = pair.files();

    let step = 0;
    for (let finished = false; !finished;) {
      const { code, stderr } = await suffer(`${++step} ${mishap}`, 'kata:reset');
      finished = code === 0;
      if (mishap === 'full' && !finished)
        expect([code, stderr]).toEqual([
          2,
          expect.stringMatching(/^ENOSPC.*Free some disk space.*\n$/),
        ]);
      expect(places()).toContainEqual(work);

      // With the work still in the workbench, this is refused: there is nothing to undo.
      await kit.run(['kata:reset', '--undo']);
      expect(pair.files()).toEqual(work);
    }
    expect(step).toBeGreaterThan(20);
  },
);

test('a kill at any step of a swap keeps both pieces of work, and what is saved after it', async () => {
  await pair.run('kata:new');
  pair.write({ 'src/life.ts': 'older' });
  await pair.run('kata:reset');
  pair.write({ 'src/life.ts': 'newer' });

  for (let [step, finished] = [1, false]; !finished; step++) {
    finished = (await suffer(`${step} kill`, 'kata:reset', '--undo')).code === 0;
    pair.write({ 'late.txt': `${step}` });
    await pair.run('kata:reset --undo');
    expect(places().map((files) => files['src/life.ts'])).toEqual(
      expect.arrayContaining(['newer', 'older']),
    );
    expect(places().map((files) => files['late.txt'])).toContain(`${step}`);
  }
});
