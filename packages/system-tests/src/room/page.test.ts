import { fileURLToPath } from 'node:url';
import { describe, expect, test } from 'vitest';
import { barriersOn, startRoom, unreadableOn } from '../testing/browser.ts';
import { crowd, kitAndBrowser, openRoom, patience } from '../testing/room.ts';

const { kit, browser } = await kitAndBrowser();

const open = (setting) => openRoom(kit, browser, setting);

function moveDeadline(slide, fromNow) {
  const day = JSON.parse(kit.read('.kata/retreat.json'));
  day.clocks[slide].endsAt = Date.now() + fromNow;
  kit.write('.kata/retreat.json', JSON.stringify(day));
}

const countBells = (page) =>
  page.evaluate(
    'window.bells = 0; OscillatorNode.prototype.start = OscillatorNode.prototype.stop = () => bells++; 0',
  );

/** `SCREENSHOTS=1` renews the pictures in the docs. */
async function picture(page, name) {
  const path = fileURLToPath(new URL(`../../../../docs/images/room-${name}.png`, import.meta.url));
  if (process.env.SCREENSHOTS) await page.screenshot({ path, animations: 'disabled' });
}

describe.skipIf(!browser)('in a browser', () => {
  test('a whole day with 13 people: one is late, two leave, and the server restarts', async () => {
    const people = crowd(13);
    const room = await open({ people: people.slice(0, 12) });
    const { projector, facilitator, walkTo, press, toggle, seated } = room;
    const commands = () => projector.locator('.command > code').allTextContents();

    await walkTo('1/rules');
    await picture(projector, 'rules');
    await walkTo('1/build');
    await facilitator.getByLabel('A late arrival’s name').fill(people[12]);
    await press('Add');
    await expect.poll(seated, patience).toEqual(people.toSorted());

    await toggle('ping-pong');
    await toggle('no-loops');
    await press('Change to no-loops');
    await walkTo('2/build');
    await picture(projector, 'round');
    await picture(facilitator, 'facilitator');
    expect(await projector.getByRole('timer').count()).toBe(0);
    const before = await projector.getByRole('main').textContent();
    expect(before).toMatch(/npx pnpm kata:new no-loops --kata life --until \d\d:\d\d[+-]\d\d:\d\d/);
    expect(before).toContain('npx.cmd');

    await room.server.kill();
    await facilitator.getByText('server is away').waitFor();
    await startRoom(kit, '--port', new URL(room.server.url).port);
    await facilitator.getByText('server is away').waitFor({ state: 'detached' });
    await projector.reload();
    expect(await projector.getByRole('main').textContent()).toBe(before);

    await press('Pause');
    await projector.getByText('Paused').waitFor();
    await press('Resume');
    await press('5 more minutes');
    await press('Show the time left');
    await projector.getByRole('timer').waitFor();
    const [opening, moving] = await commands();
    expect(moving).toBe(`npx pnpm kata:clock ${/--until.*/.exec(opening)[0]}`);

    await walkTo('lunch');
    expect(await projector.getByRole('timer').textContent()).toMatch(/^(90|89):\d\d$/);
    await toggle(people[0]);
    await toggle(people[1]);
    await facilitator.getByText('Here: 11 of 13').waitFor();
    await walkTo('4/groups');
    const groups = () => projector.locator('.groups').textContent();
    const rejected = await groups();
    await press('Redraw the groups');
    await expect.poll(groups, patience).not.toBe(rejected);
    expect(await seated()).toEqual(people.slice(2).sort());

    await walkTo('closing');
    expect(await projector.getByRole('main').textContent()).toContain('What surprised you?');
    expect(room.faults).toEqual([]);
  });

  test('time up fills the screen and chimes, even after a closed lid or when blanked', async () => {
    const { projector, walkTo } = await open({ people: crowd(4) });
    await walkTo('1/build');
    await countBells(projector);
    await projector.keyboard.press('b');
    await projector.locator('.blank').waitFor();
    await projector.clock.setFixedTime(Date.now() + 60 * 60_000);
    await projector.getByRole('alert').getByText('Time’s up').waitFor();
    await projector.locator('.blank').waitFor({ state: 'detached' });
    expect(await projector.getByRole('main').boundingBox()).toEqual({
      x: 0,
      y: 0,
      width: 1280,
      height: 720,
    });
    await expect.poll(() => projector.evaluate('bells'), patience).toBeGreaterThan(0);
    expect(await barriersOn(projector)).toEqual([]);
  });

  test.each([
    { count: 4, width: 1920, colorScheme: 'light', kata: 'life' },
    { count: 60, width: 1280, colorScheme: 'dark', kata: 'pegs' },
  ])(
    'every screen is readable and accessible with $count people, $width wide, in $colorScheme',
    async ({ count, kata, ...looks }) => {
      const plan = `kata: ${kata}\nlunch: { after: 1 }\nrounds: [object-calisthenics, mob functional]`;
      const { projector, facilitator, walkTo } = await open({
        people: crowd(count),
        plan,
        reducedMotion: 'reduce',
        ...looks,
      });
      async function look(slide) {
        await expect
          .poll(() => unreadableOn(projector, 1 / 50), { ...patience, message: slide })
          .toEqual([]);
        expect(await barriersOn(projector), slide).toEqual([]);
        if (slide.endsWith('build')) expect(await barriersOn(facilitator)).toEqual([]);
        if (slide === '1/problem' && kata === 'pegs') await picture(projector, 'pegs');
      }
      await look('welcome');
      await walkTo('closing', look);
    },
  );

  test('the arrow keys walk the day after the list of screens was used', async () => {
    const { projector, facilitator } = await open({ people: crowd(4) });
    const screens = facilitator.getByLabel('Go to a screen');
    await screens.selectOption('1/groups');
    await screens.press('ArrowRight');
    await expect
      .poll(() => projector.getByRole('main').textContent(), patience)
      .toContain('--until');
  });

  test('pegs can be played by keyboard', async () => {
    const { projector, walkTo } = await open({ people: crowd(4), plan: 'kata: pegs' });
    await walkTo('1/problem');
    for (const key of [
      'Tab',
      'Tab',
      'Tab',
      'Tab',
      'Space',
      'Shift+Tab',
      'Shift+Tab',
      'Shift+Tab',
      'Enter',
    ]) {
      await projector.keyboard.press(key);
    }
    expect(await projector.getByRole('button', { name: 'Empty hole' }).allTextContents()).toEqual([
      '1',
      '3',
    ]);
  });

  test('the Life engine moves the gun, under the content security policy', async () => {
    const { projector, walkTo, faults } = await open({ people: crowd(4) });
    await walkTo('1/problem');
    const frames = new Set();
    const look = async () => frames.add(await projector.locator('.gun svg').innerHTML()).size;
    await expect.poll(look, patience).toBeGreaterThan(3);
    expect(faults).toEqual([]);
  });

  test('with reduced motion, the gun waits to be run', async () => {
    const { projector, walkTo } = await open({ people: crowd(4), reducedMotion: 'reduce' });
    await walkTo('1/problem');
    const cells = () => projector.locator('.gun svg').innerHTML();
    const still = await cells();
    await projector.getByRole('button', { name: 'Run' }).click();
    await expect.poll(cells, patience).not.toBe(still);
  });

  test('names stay text', async () => {
    const people = ['<img src=x onerror=alert(1)>', '</script><b>Bo</b>'];
    const { facilitator, walkTo, seated, faults } = await open({ people });
    await walkTo('1/groups');
    expect(await seated()).toEqual(people.toSorted());
    expect(await facilitator.locator('img, b').count()).toBe(0);
    expect(faults).toEqual([]);
  });
});

describe.skipIf(!browser)('a day that leaves the plan', () => {
  test('a look at the rules keeps the clock, its signs and its alarm', async () => {
    const { projector, reach, startRound, faults } = await open({ people: crowd(4) });
    const key = (name) => projector.keyboard.press(name);
    await startRound(2);
    await countBells(projector);
    await key('r');
    await reach('1/rules');
    await key('c');
    await projector.getByRole('timer').waitFor();
    await key('+');
    await projector.getByText('kata:clock').waitFor();
    await key('p');
    await projector.getByText('in your watcher').waitFor();
    await expect.poll(() => unreadableOn(projector, 1 / 50), patience).toEqual([]);
    await key('p');
    await projector.getByText('Paused').waitFor({ state: 'detached' });

    moveDeadline('2/build', 3000);
    await projector.getByText('Time’s up').waitFor();
    await expect.poll(() => projector.evaluate('bells'), patience).toBeGreaterThan(0);
    // Until the page next asks, a key is meant for the look, which is over.
    await projector.waitForRequest('**/views/projector');
    await key('ArrowLeft');
    await reach('2/groups');
    await key('ArrowRight');
    await projector.getByText('Time’s up').waitFor();
    expect(faults).toEqual([]);
  });

  test("a break's end lifts the blank and chimes, with the page's own timers stopped", async () => {
    const { projector, facilitator, reach } = await open({ people: crowd(4) });
    await facilitator.getByLabel('Go to a screen').selectOption('1/retrospective');
    await reach('1/retrospective');
    await projector.keyboard.press('ArrowRight');
    await reach('1/break');
    await projector.keyboard.press('b');
    await countBells(projector);
    await projector.evaluate(`
      const later = Date.now() + 6 * 60_000;
      for (let id = setTimeout(() => {}); id > 0; id--) clearTimeout(id);
      window.setTimeout = window.setInterval = () => 0;
      Date.now = () => later; 0`);
    await expect.poll(() => projector.evaluate('bells'), patience).toBeGreaterThan(0);
    await expect.poll(() => projector.locator('.blank').count(), patience).toBe(0);
  });

  test('the screen is kept awake, again after the page was hidden', async () => {
    const { projector } = await open({ people: crowd(4) });
    await projector.addInitScript(
      'window.locks = []; navigator.wakeLock.request = async () => locks[locks.push({ released: false }) - 1]',
    );
    await projector.reload();
    await expect.poll(() => projector.evaluate('locks.length'), patience).toBe(1);
    await projector.evaluate(
      'locks[0].released = true; document.dispatchEvent(new Event("visibilitychange"))',
    );
    expect(await projector.evaluate('locks.length')).toBe(2);
  });

  test('a late day is shortened in the view, and the wall and the commands follow', async () => {
    const start = new Date(Date.now() - 70 * 60_000).toTimeString().slice(0, 5);
    const { projector, facilitator, press, toggle } = await open({
      people: crowd(8),
      plan: `start: ${start}`,
    });
    await facilitator.getByLabel('Go to a screen').selectOption('1/limits');
    await facilitator.getByText(/^2[5-7] minutes behind/).waitFor();
    await press('−5 minutes for lunch');
    await facilitator.getByText(/^2[0-2] minutes behind/).waitFor();
    await facilitator.getByRole('button', { name: /2 ping-pong/ }).click();
    await press('Drop it');
    await facilitator.getByText('Dropped: ping-pong').waitFor();
    await facilitator.getByRole('button', { name: /2 baby-steps/ }).click();
    await toggle('baby-steps');
    await toggle('mob');
    await press('Change to mob');
    await facilitator.getByText('Round 2: the plan says baby-steps').waitFor();

    await facilitator.getByLabel('Show a screen').selectOption('welcome');
    const day = (await kit.run(['kata:day'])).stdout;
    expect(day).toMatch(/Round 2 +mob .*changed in the room[^]*minutes ahead/);
    expect(await projector.getByRole('table').textContent()).toContain(
      `${/(\d\d:\d\d) {2}End/.exec(day)[1]}End`,
    );
    await kit.run(['kata:pairs', 'roster.txt']);
    expect(
      JSON.parse((await kit.run(['kata:pairs', 'roster.txt', '--json'])).stdout),
    ).toMatchObject({
      round: 2,
      groups: [{ length: 4 }, { length: 4 }],
    });
  });

  test('a slip with 19 people is taken back, and nothing that is needed is out of sight', async () => {
    const { projector, facilitator, press, toggle, startRound } = await open({ people: crowd(19) });
    const groups = () => projector.locator('.groups').innerText();
    await startRound(2);
    const before = await groups();
    for (const [slip, mend] of [
      [() => toggle(crowd(1)[0]), () => toggle(crowd(1)[0])],
      [() => press('Redraw the groups'), () => press('Undo the new groups')],
    ]) {
      await slip();
      await expect.poll(groups, patience).not.toBe(before);
      await mend();
      await expect.poll(groups, patience).toBe(before);
    }
    const size = await projector
      .locator('.groups bdi')
      .first()
      .evaluate((name) => getComputedStyle(name).fontSize);
    expect(parseFloat(size)).toBeGreaterThan(720 / 25);
    await facilitator.evaluate('scrollTo(0, 0)');
    const { y, height } = await facilitator.getByLabel('A late arrival’s name').boundingBox();
    expect(y + height).toBeLessThan(720);
  });
});
