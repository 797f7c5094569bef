import type { Kata } from '@kata/laws';

export async function importKata(url: string): Promise<Kata> {
  return ((await import(url)) as { kata: Kata }).kata;
}
