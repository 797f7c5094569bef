import { mkdirSync } from 'node:fs';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import jsQR from 'jsqr';
import { describe, expect, test } from 'vitest';
import { barriersOn, unreadableOn } from '../testing/browser.ts';
import { crowd, kitAndBrowser, openRoom, patience } from '../testing/room.ts';

const { kit, browser } = await kitAndBrowser();

const link = 'https://example.org/feedback?day=1';
function open(plan) {
  kit.write('wifi.md', '# Wi-Fi\n\nNetwork: **Guests**\nPassword: `glider*gun`\n\n<b>Ask Ada</b>');
  kit.write(
    'sponsor.md',
    '# Thanks\n\n![Example Ltd](logo.svg)\n\n![Elsewhere](https://example.org/a.png)',
  );
  kit.write(
    'logo.svg',
    '<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 3 1"><circle cx="1.5" cy=".5" r=".5"/></svg>',
  );
  kit.write('feedback.md', `# Tell us\n\n${link}`);
  return openRoom(kit, browser, {
    people: crowd(12),
    plan: `${plan}\npages: { welcome: [wifi.md, sponsor.md], break: [feedback.md], closing: [feedback.md] }`,
    viewport: { width: 1024, height: 768 },
    reducedMotion: 'reduce',
  });
}

/** `SCREENS=FOLDER` keeps a picture of each screen, to look at. */
async function keep(page, name) {
  if (!process.env.SCREENS) return;
  mkdirSync(process.env.SCREENS, { recursive: true });
  await page.screenshot({ path: join(process.env.SCREENS, `${name.replaceAll('/', '-')}.png`) });
}

describe.skipIf(!browser).each(['en', 'de', 'es', 'fr'])('in the locale %s', (locale) => {
  async function expectReadable(page, slide) {
    await expect
      .poll(() => unreadableOn(page, 1 / 64), { ...patience, message: slide })
      .toEqual([]);
    await keep(page, `${locale}-${slide}`);
  }

  test('no screen of a day is clipped at 1024×768', async () => {
    const { projector, walkTo, goTo, reach, faults } = await open(
      `locale: ${locale}\nlunch: { after: 2 }\nrounds: [baby-steps, code-swap, { templates: mob twist no-loops, kata: pegs }]`,
    );
    expect(await projector.locator('html').getAttribute('lang')).toBe(locale);
    await expectReadable(projector, 'welcome');
    await walkTo('closing/feedback.md', (slide) => expectReadable(projector, slide));

    await goTo('3/build');
    for (const [key, sign] of [
      ['c', '.badge'],
      ['+', '.new .label'],
      ['p', '.new strong'],
      ['?', '.help'],
    ]) {
      await projector.keyboard.press(key);
      await projector.locator(sign).waitFor();
      await expectReadable(projector, `key-${sign.replace(/\W/g, '')}`);
    }
    for (const key of ['?', 'p']) await projector.keyboard.press(key);
    await reach('3/build');
    await projector.locator('.new .label').waitFor();
    await projector.clock.setFixedTime(Date.now() + 2 * 60 * 60_000);
    await projector.locator('.time-up').waitFor();
    await expectReadable(projector, 'time-up');
    expect(faults).toEqual([]);
  });

  test("no template's or kata's card is clipped on the wall", async () => {
    const { projector, facilitator, reach } = await open(
      `locale: ${locale}\nrounds: [{ templates: free, kata: bowling }, { templates: free, kata: mars-rover }, free, free]`,
    );
    async function lookAt(slide, name) {
      await facilitator.getByLabel('Show a screen').selectOption(slide);
      await reach(slide);
      await expectReadable(projector, `card-${name}-${slide}`);
    }
    for (const slide of ['1/problem', '1/rules', '2/problem', '2/rules'])
      await lookAt(slide, 'kata');
    const templates = await facilitator
      .getByRole('group', { name: 'Templates' })
      .getByRole('checkbox')
      .allTextContents();
    expect(templates).toContain('tcr');
    for (const name of templates) {
      await facilitator.request.post(new URL('/actions', facilitator.url()).href, {
        data: { type: 'templates', round: '4', templates: [name] },
        failOnStatusCode: true,
      });
      await lookAt('4/limits', name);
      await lookAt('4/retrospective', name);
    }
  });

  test('each card takes one page of A4 and of Letter', async () => {
    kit.write(
      'day.yaml',
      'rounds: [free, ping-pong, baby-steps, twist ping-pong, { templates: tcr, kata: pegs }, { templates: free, kata: bowling }, { templates: mob, kata: mars-rover }]',
    );
    await kit.run(['kata:cards', '--locale', locale]);
    const page = await browser.newPage();
    await page.goto(pathToFileURL(kit.path('cards.html')).href);
    expect(await page.locator('html').getAttribute('lang')).toBe(locale);
    for (const format of ['A4', 'Letter']) {
      const path = process.env.SCREENS && join(process.env.SCREENS, `${locale}-${format}.pdf`);
      const pages = (await page.pdf({ format, path })).toString('latin1').match(/\/Type \/Page\b/g);
      expect(pages, format).toHaveLength(await page.locator('article').count());
    }
  });
});

describe.skipIf(!browser)("the host's pages", () => {
  test('show their own pictures and a QR code that can be read, and HTML stays text', async () => {
    const { projector, facilitator, reach, startRound, faults } = await open('');
    await startRound(1);
    const show = (page) => projector.keyboard.press('h').then(() => reach(page));
    await show('page/wifi.md');
    expect(await projector.getByRole('main').innerText()).toMatch(
      /Guests\nPassword: glider\*gun\s+<b>Ask Ada<\/b>/,
    );

    await show('page/sponsor.md');
    await expect
      .poll(() => projector.locator('img').evaluate((logo) => logo.naturalWidth), patience)
      .toBeGreaterThan(0);
    await facilitator.getByText('without the picture https://example.org/a.png').waitFor();

    await show('page/feedback.md');
    const picture = (await projector.screenshot()).toString('base64');
    const blank = await projector.context().newPage();
    const pixels = await blank.evaluate(async (png) => {
      const image = await createImageBitmap(
        await (await fetch(`data:image/png;base64,${png}`)).blob(),
      );
      const canvas = new OffscreenCanvas(512, 384).getContext('2d');
      canvas.drawImage(image, 0, 0, 512, 384);
      return [...canvas.getImageData(0, 0, 512, 384).data].join();
    }, picture);
    expect(jsQR(Uint8ClampedArray.from(pixels.split(',')), 512, 384)?.data).toBe(link);
    expect(await barriersOn(projector)).toEqual([]);

    await show('1/build');
    expect(faults).toEqual([]);
  });

  test('stay out of a hand-out, even in the place of a card', async () => {
    kit.write('katas/life/README.wifi.md', '![](logo.svg)');
    kit.write('katas/life/logo.svg', '');
    kit.write('day.yaml', 'pages: { break: katas/life/README.wifi.md }');
    expect((await kit.run(['kata:pack'])).stdout).toMatch(/README\.wifi\.md[^]*logo\.svg/);
  });
});
