import { ScratchKit } from '@kata/scratch';
import type { Browser, BrowserContextOptions, Page } from 'playwright-core';
import { afterAll, afterEach, expect } from 'vitest';
import { findBrowser, startRoom } from './browser.ts';

const firstNames =
  'Ada Alan Grace Edsger Barbara Zoë Margaret José Radia Ken Frances Niklaus'.split(' ');
const lastNames = 'Example Okafor Sample Šimić Lindqvist Nakamura Li'.split(' ');

export const crowd = (count: number): string[] =>
  Array.from({ length: count }, (_, n) => `${firstNames[n % 12] ?? ''} ${lastNames[n % 7] ?? ''}`);

export const patience = { timeout: 30_000 };

/** For all the tests of a file. Each starts with no page open, and no stored day. */
export async function kitAndBrowser(): Promise<{ kit: ScratchKit; browser?: Browser }> {
  const browser = await findBrowser();
  const kit = new ScratchKit();
  afterEach(async () => {
    for (const context of browser?.contexts() ?? []) await context.close();
    await kit.clear();
  });
  afterAll(() => Promise.all([browser?.close(), kit.remove()]));
  return { kit, browser };
}

interface Setting extends BrowserContextOptions {
  /** The roster's lines. */
  readonly people?: readonly string[];
  readonly plan?: string;
  readonly width?: number;
}

interface OpenRoom {
  readonly server: Awaited<ReturnType<typeof startRoom>>;
  readonly projector: Page;
  readonly facilitator: Page;
  /** Errors on either page, and requests that leave the room. */
  readonly faults: readonly string[];
  readonly reach: (slide: string) => Promise<void>;
  readonly goTo: (slide: string) => Promise<void>;
  /** Moves the day to a round's groups, and starts its build. */
  readonly startRound: (round: number) => Promise<void>;
  readonly press: (name: string) => Promise<void>;
  readonly toggle: (name: string) => Promise<void>;
  readonly seated: () => Promise<string[]>;
  /** Clicks forward to a slide, and looks at each one on the way. */
  readonly walkTo: (end: string, look?: (slide: string) => Promise<void>) => Promise<void>;
}

/** The wall and the facilitator's view of a room that has just started. */
export async function openRoom(
  kit: ScratchKit,
  browser: Browser,
  { people, plan, width = 1280, ...looks }: Setting,
): Promise<OpenRoom> {
  if (people) kit.write('roster.txt', people.join('\n'));
  if (plan) kit.write('plan.yaml', plan);
  const server = await startRoom(
    kit,
    ...(people ? ['--roster', 'roster.txt'] : []),
    ...(plan ? ['--plan', 'plan.yaml'] : []),
  );
  const context = await browser.newContext({
    viewport: { width, height: (width * 9) / 16 },
    ...looks,
  });
  const faults: string[] = [];
  context.on('weberror', (error) => faults.push(error.error().message));
  context.on(
    'request',
    (request) => request.url().startsWith(server.url) || faults.push(request.url()),
  );
  const [projector, facilitator]: [Page, Page] = [await context.newPage(), await context.newPage()];
  await projector.goto(server.url);
  await facilitator.goto(`${server.url}facilitator`);

  const reach = (slide: string) => projector.locator(`[data-slide="${slide}"]`).waitFor();
  const screens = facilitator.getByLabel('Go to a screen');
  const slides = () =>
    screens
      .locator('option')
      .evaluateAll((options: HTMLOptionElement[]) => options.map(({ value }) => value));
  async function goTo(slide: string): Promise<void> {
    await screens.selectOption(slide);
    await reach(slide);
  }
  await Promise.all([reach('welcome'), facilitator.getByRole('main').waitFor()]);
  return {
    server,
    projector,
    facilitator,
    faults,
    reach,
    goTo,
    startRound: async (round) => {
      await goTo(`${round}/groups`);
      await projector.keyboard.press('ArrowRight');
      await reach(`${round}/build`);
    },
    press: (name) => facilitator.getByRole('button', { name, exact: true }).click(),
    toggle: (name) => facilitator.getByRole('checkbox', { name, exact: true }).click(),
    seated: async () => (await projector.locator('.groups bdi').allTextContents()).sort(),
    walkTo: async (end, look) => {
      const all = await slides();
      const shown = facilitator.getByLabel('Show a screen');
      const here = await shown.inputValue();
      for (const slide of all.slice(all.indexOf(here) + 1, all.indexOf(end) + 1)) {
        await projector.keyboard.press('PageDown');
        await reach(slide);
        await look?.(slide);
      }
      await expect.poll(() => shown.inputValue(), patience).toBe(end);
    },
  };
}
