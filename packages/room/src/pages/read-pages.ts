import { dirname } from 'node:path';
import type { Pages, Plan } from '@kata/retreat';
import { filesOfPage, readPage, type Page, type Picture } from './read-page.ts';

export interface HostPages {
  /** The plan's pages, without those that cannot be shown. */
  readonly pages: Pages;
  readonly contents: readonly Page[];
  /** By their addresses on the room's server, which serves no other file. */
  readonly pictures: ReadonlyMap<string, Picture>;
  readonly problems: readonly string[];
}

export const noPages: HostPages = { pages: {}, contents: [], pictures: new Map(), problems: [] };

const filesIn = ({ pages = {} }: Plan): string[] => [...new Set(Object.values(pages).flat())];

/** `source` is the plan's path. */
export function readPages(plan: Plan, source: string): HostPages {
  const readings = filesIn(plan).map((file) => readPage(dirname(source), file));
  const contents = readings.flatMap(({ page }) => page ?? []);
  const shown = Object.entries(plan.pages ?? {}).map(([when, files]) => [
    when,
    files.filter((file) => contents.some((page) => page.file === file)),
  ]);
  return {
    pages: Object.fromEntries(shown) as Pages,
    contents,
    pictures: new Map(readings.flatMap(({ pictures }) => [...pictures])),
    problems: readings.flatMap(({ problems }) => problems),
  };
}

/** The whole paths of a plan's pages and their pictures. */
export const filesOfPages = (plan: Plan, source: string): string[] =>
  filesIn(plan).flatMap((file) => filesOfPage(dirname(source), file));
