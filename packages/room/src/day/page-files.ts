import { existsSync } from 'node:fs';
import { basename } from 'node:path';
import { parsePlan } from '@kata/retreat';
import { readText } from '@kata/store';
import type { StoredRetreat } from './stored-retreat.ts';
import { filesOfPages } from '../pages/read-pages.ts';

/** The whole paths of the pages and pictures of the room's plan and of `day.yaml`. Throws if one has a mistake. */
export function pageFiles(stored: StoredRetreat): string[] {
  const plans = [stored.read().files.plan ?? [], stored.ownPlan].flat().filter(existsSync);
  return plans.flatMap((path) => filesOfPages(parsePlan(readText(path), basename(path)), path));
}
