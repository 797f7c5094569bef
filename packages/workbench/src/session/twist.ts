import { writeChanges } from '../files/write-changes.ts';
import type { Emit } from '../messages.ts';
import type { OpenRound } from '../rounds/open-round.ts';
import { draftOf } from '../store/rounds.ts';

export const twistCardFile = 'TWIST.md';

/** Puts the twist's card in the workbench, and its laws apply from here on. Tells whether it did. */
export async function revealIfDue(open: OpenRound, emit: Emit): Promise<boolean> {
  const { catalog, folder, store } = open.workbench;
  const isDue = (): boolean => open.state.calls.some(({ type }) => type === 'reveal');
  if (!isDue()) return false;

  const { kata, twist = '', language, locale } = open.round;
  const { twists, languages } = catalog.in(locale);
  const note =
    open.toolchain.twistNote && (languages.note(language, 'twist') ?? open.toolchain.twistNote);
  const card = [await twists.card(kata, twist), note].filter(Boolean).join('\n');
  open.log.read();
  if (!isDue() || !open.isStillOpen()) return false;
  const bytes = Buffer.from(`${card.trim()}\n`);
  writeChanges(folder, new Map([[twistCardFile, { bytes }]]), draftOf(store, open.round.id));
  open.record({ type: 'reveal' });
  emit({ type: 'twist', card });
  return true;
}
