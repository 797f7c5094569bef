import { actionSchema, type Action } from '../day/action.ts';
import { position, type Day } from '../day/position.ts';
import type { Retreat } from '../day/retreat.ts';

/** An action as a facilitator thinks of it: with rounds by number, and people by name. */
interface Wish {
  readonly type: string;
  readonly round?: number;
  readonly after?: number;
  readonly slide?: string;
  readonly name?: string;
  readonly isPresent?: boolean;
  readonly pair?: readonly string[];
}

/** The action that a page which shows this day would send. */
export function asSent(wish: Wish, retreat: Retreat, day: Day): Action {
  const { rounds, entries, current, shown } = position(retreat, day);
  const roundId = (number?: number): string =>
    number === undefined ? current.round.id : (rounds[number - 1]?.id ?? 'none');
  const guestId = (name?: string): string =>
    retreat.guests.findLast((guest) => guest.name === name)?.id ?? 'none';
  const after = roundId(wish.after);
  return actionSchema.parse({
    from: shown.id,
    slide: wish.type === 'look' ? undefined : current.id,
    endsAt: retreat.clocks[current.id]?.endsAt,
    groups: retreat.draws[current.round.id]?.groups ?? [],
    step: retreat.history.at(-1)?.id ?? '',
    guest: guestId(wish.name),
    guests: wish.pair?.map(guestId),
    before: entries[entries.findIndex(({ id }) => id === after) + 1]?.id,
    ...wish,
    round: typeof wish.round === 'string' ? wish.round : roundId(wish.round),
    after,
  });
}
