import { describeClock, parseNames, phase, type Color, type Traits } from '@kata/round';
import { resetRound } from '../rounds/change-round.ts';
import type { OpenRound } from '../rounds/open-round.ts';
import { openNextLaw, requireLaws } from './laws.ts';
import type { Loop } from './loop.ts';
import type { Outbox } from './outbox.ts';
import type { Question } from './prompt.ts';

/** All that a key can reach. */
interface Controls {
  readonly open: OpenRound;
  readonly loop: Loop;
  readonly outbox: Outbox;
  readonly ask: (question: Question) => void;
}

export interface Binding {
  readonly key: string;
  /** A key without one is left out of the footer: a message names it when it is of use. */
  readonly label?: string;
  /** The key does something only in rounds with this trait. */
  readonly needs?: keyof Traits;
  readonly press: (controls: Controls) => unknown;
}

/** What each key does, in the order of the footer. */
export const bindings: readonly Binding[] = [
  { key: 'g', label: 'call green', needs: 'holdsVerdicts', press: call('green') },
  { key: 'f', label: 'call red', needs: 'holdsVerdicts', press: call('red') },
  { key: 'l', label: 'next law', needs: 'lawsSetVerdict', press: openLaw },
  { key: 'e', label: 'what slips through', needs: 'hidesCounterexample', press: showCase },
  { key: 'u', label: 'undo a revert', needs: 'reverts', press: ({ loop }) => loop.takeBack() },
  { key: 't', label: 'swap who types', needs: 'takesTurns', press: correctTurn },
  { key: 'n', label: 'enter names', needs: 'takesTurns', press: askNames },
  { key: 's', press: ({ loop }) => loop.judge({ acceptsSnapshots: true }) },
  { key: 'b', press: ({ loop }) => loop.judge({ startsClean: true }) },
  { key: 'v', label: 'coverage', needs: 'takesAnyCode', press: cover },
  { key: 'v', press: cover },
  { key: 'o', label: 'output', press: ({ outbox }) => outbox.emit({ type: 'show-output' }) },
  { key: 'c', label: 'clock', press: peek },
  { key: 'p', label: 'pause', press: pause },
  { key: 'r', label: 'reset', press: confirmReset },
];

function call(color: Color): Binding['press'] {
  return ({ open, outbox }) => {
    if (!outbox.holdsVerdict) return;
    open.record({ type: 'predict', color });
    outbox.release();
  };
}

function showCase({ open, outbox }: Controls): void {
  requireLaws(open);
  outbox.emit({ type: 'show-counterexample' });
}

async function openLaw({ open, loop }: Controls): Promise<void> {
  await openNextLaw(open);
  await loop.judgeNewLaw();
}

function cover({ loop }: Controls): Promise<void> {
  return loop.judge({ showsCoverage: true });
}

function correctTurn({ open, outbox }: Controls): void {
  open.record({ type: 'correct-turn' });
  outbox.send({ type: 'turn' });
}

function askNames({ open, outbox, ask }: Controls): void {
  ask({
    text: 'Names, with commas, starting with who has the keyboard:',
    takesOneKey: false,
    onAnswer(answer) {
      if (!answer.trim()) return;
      open.record({ type: 'names', names: parseNames(answer) });
      outbox.send({ type: 'turn' });
    },
  });
}

function peek({ open, outbox }: Controls): void {
  outbox.mention(describeClock(open.state.clock));
}

function pause({ open, outbox }: Controls): void {
  const { clock } = open.record({ type: open.state.clock.paused ? 'resume' : 'pause' });
  if (phase(clock) === 'time-up') outbox.mention('Time is up: there is nothing to pause.');
}

function confirmReset({ open, ask }: Controls): void {
  ask({
    text: 'Delete the code and start again? (y/n)',
    takesOneKey: true,
    onAnswer: (answer) => answer.toLowerCase() === 'y' && resetRound(open.workbench),
  });
}
