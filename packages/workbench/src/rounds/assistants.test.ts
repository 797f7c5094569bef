import { expect, test } from 'vitest';
import { code } from '../testing/code.ts';
import { Pair } from '../testing/pair.ts';
import { newRound, resetRound, undoReset } from './change-round.ts';

const file = '.vscode/settings.json';
const suggests = (isOn: boolean): string => `"editor.inlineSuggest.enabled": ${isOn}`;

function withAssistant(): Pair {
  const pair = new Pair();
  pair.writeInKit({
    'katas/templates/robot/README.md':
      '---\nsummary: It codes.\nmode: assistant\nhonor: Read it.\n---\n# Robot\n\n## The rule\n\nAsk nicely.\n\n## Watch for\n\nA secret.',
    'katas/templates/kurz/README.md':
      '---\nsummary: Kurz.\nconstraints: short-functions\nheadings: { rule: Regel, notes: Achte auf }\n---\n## Regel\n\nWenige Zeilen.\n\n## Achte auf\n\nA secret.',
  });
  return pair;
}

test('suggestions are on, and AGENTS.md is there, only in a round with an assistant', async () => {
  const pair = withAssistant();
  for (const round of 'free robot free robot keep-code keep-code,robot keep-code'.split(' ')) {
    expect(await newRound(pair.workbench, [round])).toMatchObject({ notes: [] });
    const isOn = round.includes('robot');
    expect(pair.read(file)).toContain(suggests(isOn));
    expect(pair.read(file)).toContain('"files.autoSave": "off"');
    expect('AGENTS.md' in pair.files()).toBe(isOn);
    expect(pair.read('README.md')?.includes('JetBrains')).toBe(!isOn);
  }
});

test("AGENTS.md has every template's rule, and neither the facilitator's notes nor the twist", async () => {
  const pair = withAssistant();
  await newRound(pair.workbench, ['robot', 'kurz', 'twist'], { set: ['lines=3'] });
  expect(pair.read('AGENTS.md')).toMatch(/Ask nicely[^]*- Read it[^]*Wenige Zeilen[^]*lines=3/);
  expect(pair.read('AGENTS.md')).not.toMatch(/secret|highlife/i);
});

test("a project's own AGENTS.md follows the round's rules", async () => {
  const pair = withAssistant();
  pair.writeInKit({ 'project/AGENTS.md': 'Use tabs.', 'project/main.c': '' });
  await newRound(pair.workbench, ['robot'], { run: 'make', from: `${pair.root}/project` });
  expect(pair.read('AGENTS.md')).toMatch(/Ask nicely[^]*Use tabs/);
  await newRound(pair.workbench, ['free']);
  expect(pair.read('AGENTS.md')).toBe('Use tabs.');
  expect(pair.read(file)).toContain(suggests(false));
});

test("what a pair adds to the kit's settings stays to the letter, while the kit's follow the round", async () => {
  const pair = withAssistant();
  await newRound(pair.workbench, ['free']);
  const off = pair.read(file)!.replace('"off"', '"off",\n\t/* mine */ "editor.fontSize":20,');
  const on = off.replaceAll('false', 'true');
  pair.write({ [file]: off, ...code('one = 1') });

  expect(await newRound(pair.workbench, ['robot'])).toMatchObject({ notes: [] });
  expect(pair.read(file)).toBe(on);
  await undoReset(pair.workbench);
  expect(pair.read(file)).toBe(off);
  await newRound(pair.workbench, ['keep-code', 'robot']);
  expect(pair.read(file)).toBe(on);
});

test('a value that the pair has changed stays', async () => {
  const pair = withAssistant();
  await newRound(pair.workbench, ['free']);
  pair.write({ [file]: pair.read(file)!.replace('"off"', '"afterDelay"') });
  const { notes } = await newRound(pair.workbench, ['robot']);
  expect(pair.read(file)).toMatch(/enabled": true[^]*"afterDelay"/);
  expect(notes).toEqual([expect.stringContaining('best with "files.autoSave": "off".')]);
});

test.each(['', 'not JSON', `{ // mine\n${suggests(false)} }`])(
  'the pair’s own file %j is never written, and they are told what it lacks',
  async (own) => {
    const pair = withAssistant();
    await newRound(pair.workbench, ['free']);
    pair.write({ [file]: own });
    expect((await resetRound(pair.workbench)).notes?.join()).toContain('"files.autoSave": "off"');
    expect((await newRound(pair.workbench, ['robot'])).notes?.join()).toContain(suggests(true));
    expect(pair.read(file)).toBe(own);
  },
);
