import { drawRound, type DrawRequest } from '../pairing/draw-round.ts';
import type { Random } from '../pairing/random.ts';
import { reseat } from '../pairing/reseat.ts';
import { RetreatError } from '../retreat-error.ts';
import { drawOf, drawsOf, withDraw } from './draws.ts';
import { present } from './guests.ts';
import type { Retreat } from './retreat.ts';
import type { Round } from './rounds.ts';

/** Draws a round's groups, in place of any that it has. */
export const drawAs = (retreat: Retreat, request: DrawRequest, random: Random): Retreat =>
  withDraw(retreat, drawRound(drawsOf(retreat), present(retreat), request, random));

export const redraw = (retreat: Retreat, { number, pairs, size }: Round, random: Random): Retreat =>
  drawAs(retreat, { round: number, by: pairs === 'ends' ? 'ends' : 'fresh', size }, random);

/** Gives everyone who is here a group in this round, and keeps any groups that it already has. */
export function seat(retreat: Retreat, round: Round, random: Random): Retreat {
  const people = present(retreat);
  const inherited = round.pairs === 'same' ? drawOf(retreat, round.number - 1) : undefined;
  const draw = drawOf(retreat, round.number) ?? inherited;
  if (!draw) return people.length < 2 ? retreat : redraw(retreat, round, random);
  const others = drawsOf(retreat).filter((other) => other.round < round.number);
  return withDraw(retreat, { ...reseat(draw, people, others), round: round.number });
}

/** Two people trade places. */
export function swap(retreat: Retreat, { number }: Round, guests: readonly string[]): Retreat {
  const draw = drawOf(retreat, number);
  if (!draw || !guests.every((id) => draw.groups.flat().includes(id)))
    throw new RetreatError(`Choose two people who have a group in round ${number}.`);
  const trade = (id: string): string => guests.toReversed()[guests.indexOf(id)] ?? id;
  const groups = draw.groups.map((group) => group.map(trade));
  return withDraw(retreat, { ...draw, groups, earlier: undefined });
}
