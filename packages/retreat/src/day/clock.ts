import * as z from 'zod';

export const clockSchema = z.object({
  endsAt: z.number(),
  pausedAt: z.number().optional(),
  /** Laptops that took the first deadline need to hear of this one. */
  wasMoved: z.boolean().optional(),
});

/** A deadline, not a count of ticks, so a closed lid or a restart changes nothing. */
export type Clock = z.infer<typeof clockSchema>;

const minute = 60_000;

export const startClock = (minutes: number, now: number): Clock => ({
  endsAt: now + minutes * minute,
});

/** Pairs type a round's deadline as HH:MM, so it waits for the next whole minute. */
export const onTheMinute = ({ endsAt }: Clock): Clock => ({
  endsAt: Math.ceil(endsAt / minute) * minute,
});

export const timeLeft = ({ endsAt, pausedAt }: Clock, now: number): number =>
  Math.max(0, endsAt - (pausedAt ?? now));

export const isRunning = (clock: Clock | undefined, now: number): boolean =>
  clock !== undefined && timeLeft(clock, now) > 0;

export const isUp = (clock: Clock | undefined, now: number): boolean =>
  clock !== undefined && timeLeft(clock, now) === 0;

export const pause = (clock: Clock, now: number): Clock =>
  timeLeft(clock, now) === 0 ? clock : { ...clock, pausedAt: clock.pausedAt ?? now };

/** Each laptop paused for a little longer or shorter, so all need the deadline, even an unchanged one. */
export const resume = ({ pausedAt, ...clock }: Clock, now: number): Clock =>
  pausedAt === undefined
    ? clock
    : { ...moveTo(clock, clock.endsAt + now - pausedAt, now), wasMoved: true };

/** More minutes, or fewer. Once time is up they count from now. */
export function extend(clock: Clock, minutes: number, now: number): Clock {
  const from = clock.pausedAt ?? now;
  if (minutes < 0 && timeLeft(clock, now) === 0) return clock;
  return moveTo(clock, Math.max(clock.endsAt, from) + minutes * minute, from);
}

/** Moves the deadline to the nearest whole minute that is still to come. */
function moveTo(clock: Clock, moment: number, now: number): Clock {
  const endsAt = Math.max(Math.round(moment / minute), Math.floor(now / minute) + 1) * minute;
  return endsAt === clock.endsAt ? clock : { ...clock, endsAt, wasMoved: true };
}
