import type { Seating, Guest } from './draw.ts';

/** For each group, the languages on its laptops, such as `Python / Go`. Empty where none is known. */
export function languagesOf({ groups }: Seating, people: readonly Guest[]): string[] {
  const owners = people.filter(({ laptop }) => laptop !== false);
  const byId = new Map(owners.map(({ id, language }) => [id, language]));
  return groups.map((group) => [...new Set(group.flatMap((id) => byId.get(id) ?? []))].join(' / '));
}
