// Suggestions would write the whole kata, and autosave would send in half-typed code.
import { join } from 'node:path';
import type { Traits } from '@kata/round';
import { decode } from '@kata/store';
import { readContent } from '@kata/toolchain';
import { writeChanges } from '../files/write-changes.ts';
import { draftOf } from '../store/rounds.ts';
import type { OpenRound } from './open-round.ts';

const file = '.vscode/settings.json';
const mark = '// The kit sets the next three for each round, unless you have changed them.';

const settingsFor = ({ hasAssistant = false }: Traits): Record<string, unknown> => ({
  'editor.inlineSuggest.enabled': hasAssistant,
  'github.copilot.nextEditSuggestions.enabled': hasAssistant,
  'files.autoSave': 'off',
});

export const editorSettings = (traits: Traits): Record<string, string> => ({
  [file]: `${JSON.stringify(settingsFor(traits), null, 2).replace('{', `{\n  ${mark}`)}\n`,
});

/**
 * VS Code adds a pair's settings to the kit's file, which then outlives the round. This renews the
 * kit's values in it and nothing else, and returns a note if the pair's own differ from the round's.
 */
export async function renewEditorSettings(open: OpenRound, before?: OpenRound): Promise<string[]> {
  const { folder, store } = open.workbench;
  const content = readContent(join(folder, file));
  let text = content && decode(content.bytes);
  if (text === undefined || text === editorSettings(open.traits)[file]) return [];

  const { applyEdits, modify, parse } = await import('jsonc-parser');
  const found = Object(parse(text)) as Record<string, unknown>;
  const written = before && text.includes(mark) ? settingsFor(before.traits) : {};
  const differing = Object.entries(settingsFor(open.traits)).filter(
    ([name, value]) => found[name] !== value,
  );
  const isOwn = ([name]: [string, unknown]): boolean =>
    !(name in written) || found[name] !== written[name];

  for (const [name, value] of differing.filter((setting) => !isOwn(setting))) {
    text = applyEdits(text, modify(text, [name], value, {}));
    const changes = new Map([[file, { bytes: Buffer.from(text) }]]);
    writeChanges(folder, changes, draftOf(store, open.round.id));
  }
  const wanted = differing
    .filter(isOwn)
    .map(([name, value]) => `"${name}": ${JSON.stringify(value)}`);
  return wanted.length > 0
    ? [`Your own settings in ${file} stay. This round is best with ${wanted.join(', ')}.`]
    : [];
}
