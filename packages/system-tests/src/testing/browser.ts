import type { ScratchKit } from '@kata/scratch';
import axe from 'axe-core';
import { chromium, type Browser, type LaunchOptions, type Page } from 'playwright-core';

const browsers: LaunchOptions[] = [
  ...[process.env.CHROMIUM ?? '/usr/bin/chromium', '/usr/bin/chromium-browser'].map(
    (executablePath) => ({ executablePath }),
  ),
  { channel: 'chrome' },
  { channel: 'msedge' },
];

/** The machine's own browser. Without one the page's tests are skipped, but never in CI. */
export async function findBrowser(): Promise<Browser | undefined> {
  for (const options of browsers) {
    const browser = await chromium.launch(options).catch(() => undefined);
    if (browser) return browser;
  }
  const missing =
    'No Chromium, Chrome or Edge would start. Install one, or set CHROMIUM to its path.';
  if (process.env.CI) throw new Error(missing);
  process.stderr.write(`Skipping the tests of the projector page. ${missing}\n`);
  return undefined;
}

export async function startRoom(
  kit: ScratchKit,
  ...words: string[]
): Promise<{ url: string; kill: () => Promise<unknown> }> {
  const server = kit.start(['kata:room', '--no-open', '--port', '0', ...words]);
  const url = await server.next(/http:\S+/);
  await server.next(/Ctrl-C/);
  return { url, kill: () => server.stop('SIGKILL') };
}

/** What an accessibility check finds. */
export async function barriersOn(page: Page): Promise<string[]> {
  if (!(await page.evaluate(() => 'axe' in window))) await page.evaluate(axe.source);
  const { violations } = await page.evaluate<axe.AxeResults>(
    'axe.run({ resultTypes: ["violations"] })',
  );
  return violations.flatMap(({ id, nodes }) => nodes.map(({ html }) => `${id}: ${html}`));
}

/** The text on a slide that is cut off, wrapped code, or smaller than a share of the screen's height. */
export const unreadableOn = (page: Page, smallest: number): Promise<string[]> =>
  page.evaluate(async (share) => {
    await document.fonts.ready;
    const hasText = ({ childNodes }: Element): boolean =>
      Array.from(childNodes).some((node) => node instanceof Text && node.data.trim() !== '');
    const spills = (box: Element): boolean =>
      box.scrollHeight > box.clientHeight + 1 || box.scrollWidth > box.clientWidth + 1;
    const isTiny = (element: Element): boolean =>
      parseFloat(getComputedStyle(element).fontSize) < share * innerHeight;
    const wraps = (line: Element): boolean =>
      line.clientHeight > 2 * parseFloat(getComputedStyle(line).fontSize);
    return [
      ...Array.from(document.querySelectorAll('pre span'))
        .filter(wraps)
        .map(({ textContent }) => `wrapped: ${textContent}`),
      ...Array.from(document.querySelectorAll('main, .fit, .help'))
        .filter(spills)
        .map(({ textContent }) => `cut off: ${textContent}`),
      ...Array.from(document.querySelectorAll('header, header p, .command, main li, .cycle strong'))
        .filter((box) => box.scrollWidth > box.clientWidth + 1)
        .map(({ textContent }) => `too wide: ${textContent}`),
      ...Array.from(document.querySelectorAll('main *'))
        .filter((each) => hasText(each) && isTiny(each))
        .map(({ textContent }) => `tiny: ${textContent}`),
    ];
  }, smallest);
