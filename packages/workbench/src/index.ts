export { systemClock, type Clock } from './clock.ts';
export { remove } from './files/folders.ts';
export type { LawsMessage, Message, RoundStatus, Status, VerdictMessage } from './messages.ts';
export {
  closeDay,
  newRound,
  resetRound,
  undoReset,
  type RoundChange,
} from './rounds/change-round.ts';
export { deletedRounds, type DeletedRound } from './rounds/deleted-rounds.ts';
export { findRound, requireRound } from './rounds/find-round.ts';
export type { OpenRound } from './rounds/open-round.ts';
export type { NewRoundOptions } from './rounds/prepare-round.ts';
export { lint, openAdapter, verify } from './session/inspect.ts';
export { openNextLaw } from './session/laws.ts';
export { Session, type Display } from './session/session.ts';
export { twistCardFile } from './session/twist.ts';
export type { Language } from './store/language.ts';
export { readRecaps, type RoundRecap } from './store/recaps.ts';
export { openWorkbench, type Workbench } from './workbench.ts';
