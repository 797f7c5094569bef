import { existsSync } from 'node:fs';
import { join } from 'node:path';
import { openCatalog } from '@kata/catalog';
import { combine, traitsOf } from '@kata/round';
import { Store } from '@kata/store';
import { javascriptToolchain } from '@kata/toolchain-vitest';
import { ScratchKit } from '@kata/scratch';
import {
  closeDay,
  newRound,
  openWorkbench,
  requireRound,
  Session,
  systemClock,
} from '@kata/workbench';
import { afterAll, describe, expect, test } from 'vitest';
import { checkout } from '../testing/elsewhere.ts';

const kit = new ScratchKit();
const catalog = openCatalog(join(checkout, 'katas'));
const toolchain = javascriptToolchain({
  folder: kit.path('katas/workbench'),
  store: new Store(kit.path('.kata')),
  timeout: 30_000,
  keepsWarm: true,
});
const workbench = {
  ...openWorkbench({
    root: kit.folder,
    clock: systemClock,
    toolchainFor: () => Promise.resolve(toolchain),
    hint: String,
  }),
  catalog,
};
afterAll(async () => {
  await toolchain.close();
  await kit.remove();
});

/** The scratch kit leaves out a facilitator's own templates, which no test holds to anything. */
const builtIn = catalog.templates
  .all()
  .templates.filter(({ name }) => existsSync(kit.path('katas/templates', name)));

const rounds = [];
for (const kata of ['life', 'pegs']) {
  for (const template of builtIn) {
    const twists = traitsOf(combine([template])).hasTwist
      ? await catalog.twists.names(kata)
      : [undefined];
    for (const twist of twists) {
      const title = [template.name, kata, twist].filter(Boolean).join(', ');
      rounds.push([title, { template, kata, twist }]);
    }
  }
}

/** The latest message of each type. */
async function testOnce(open) {
  const said = {};
  const show = (message) => void (said[message.type] = message);
  await new Session(open, { show, everyLaw: true }).test();
  return said;
}

describe.each(rounds)('%s', (_, { template, kata, twist }) => {
  const example = Object.entries(catalog.templates.example(template.name, kata, twist));

  async function start() {
    await closeDay(workbench);
    await newRound(workbench, [template.name], { kata, twist });
    return requireRound(workbench);
  }

  function expectClean({ constraints, types }) {
    expect(types).toEqual({ type: 'types', errors: [] });
    if (template.constraints.length > 0)
      expect(constraints).toEqual({ type: 'constraints', violations: [] });
  }

  test('the starter is red and clean', async () => {
    const said = await testOnce(await start());
    expect(said.verdict.verdict).toMatchObject({ color: 'red' });
    expectClean(said);
  });

  if (example.length === 0) return;

  test('the example is green, clean and lawful', async () => {
    const open = await start();
    if (twist) open.record({ type: 'reveal' });
    for (const [file, text] of example) kit.write(`katas/workbench/${file}`, text);

    const said = await testOnce(open);
    expect(said.verdict.verdict).toMatchObject({ color: 'green', failing: [] });
    expectClean(said);
    expect(said.laws.laws).not.toEqual([]);
    expect(said.laws.laws.filter(({ status }) => status !== 'passed')).toEqual([]);
  });
});
