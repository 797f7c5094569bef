import { groupCount, type Guest } from './draw.ts';
import { shuffled, type Random } from './random.ts';

/** Lines people up by experience, and deals them into groups from both ends. */
export function groupsByEnds(people: readonly Guest[], size: number, random: Random): Guest[][] {
  const line = lineUp(people, random);
  const groups = Array.from({ length: groupCount(people.length, size) }, (): Guest[] => []);

  const waiting = [...line];
  for (let pass = 0; waiting.length > 0; pass++) {
    // Every other time that an end is dealt, the order turns, which keeps mobs balanced.
    for (const group of pass % 4 < 2 ? groups : groups.toReversed()) {
      group.push(...waiting.splice(pass % 2 === 0 ? 0 : -1, 1));
    }
  }
  for (const group of groups) if (!group.some(hasLaptop)) borrowLaptop(group, groups, line);
  return groups;
}

/** Those who gave no experience stand in the middle; if nobody did, the roster is the line. */
function lineUp(people: readonly Guest[], random: Random): Guest[] {
  const unknown = people.filter(({ years }) => years === undefined);
  const known = shuffled(people, random)
    .filter(({ years }) => years !== undefined)
    .sort((a, b) => (a.years ?? 0) - (b.years ?? 0));
  return known.toSpliced(known.length / 2, 0, ...unknown);
}

/** Trades places with a spare laptop's owner who stands as near in the line as possible. */
function borrowLaptop(group: Guest[], groups: Guest[][], line: readonly Guest[]): void {
  const distance = (a: Guest, b: Guest): number => Math.abs(line.indexOf(a) - line.indexOf(b));
  const [trade] = groups
    .filter((lender) => lender.filter(hasLaptop).length > 1)
    .flatMap((lender) => lender.filter(hasLaptop).map((owner) => ({ lender, owner })))
    .flatMap((offer) =>
      group.map((member) => ({ ...offer, member, gap: distance(member, offer.owner) })),
    )
    .sort((a, b) => a.gap - b.gap);
  if (!trade) return;
  group[group.indexOf(trade.member)] = trade.owner;
  trade.lender[trade.lender.indexOf(trade.owner)] = trade.member;
}

const hasLaptop = ({ laptop }: Guest): boolean => laptop === true;
