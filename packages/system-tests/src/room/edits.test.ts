import { describe, expect, test } from 'vitest';
import { barriersOn, unreadableOn } from '../testing/browser.ts';
import { crowd, kitAndBrowser, openRoom, patience } from '../testing/room.ts';

const { kit, browser } = await kitAndBrowser();

const open = (setting) => openRoom(kit, browser, setting);
/** The timetable in the facilitator's view, by the first word of each row. */
const dayIn = async (page) =>
  (await page.locator('.rounds > * > :nth-child(2)').allTextContents())
    .map((row) => /[A-Za-z-]+/.exec(row)[0])
    .join(' ');
const becomes = (read, value) => expect.poll(read, patience).toEqual(value);

describe.skipIf(!browser)('the day', () => {
  test('a double click drops one round, and lunch comes next', async () => {
    const { facilitator, goTo, reach, press } = await open({ people: crowd(4) });
    await goTo('2/break');
    await facilitator.getByRole('button', { name: /5 mob/ }).click();
    await goTo('3/limits');
    await facilitator.getByRole('heading', { name: 'Round 3', exact: true }).waitFor();
    await facilitator.getByRole('button', { name: 'Drop it' }).dblclick({ delay: 300 });
    await reach('lunch');
    await becomes(
      () => dayIn(facilitator),
      'Welcome free ping-pong Lunch ping-pong mob Closing End',
    );
    await press('Use the plan');
    await reach('3/limits');
    await press('New round after');
    await becomes(
      () => dayIn(facilitator),
      'Welcome free ping-pong baby-steps free Lunch ping-pong mob Closing End',
    );
  });

  test('Enter drops one round, however long it is held', async () => {
    const { facilitator, press } = await open({});
    await facilitator.getByRole('button', { name: 'Drop it' }).focus();
    await facilitator.keyboard.down('Enter');
    await facilitator.getByText('Dropped: free').waitFor();
    await facilitator.keyboard.down('Enter');
    await press('−5 minutes for lunch');
    await facilitator.getByText('85 min').waitFor();
    expect(await facilitator.getByText('Dropped:').count()).toBe(1);
  });

  test('a tab that is out of date drops no other round', async () => {
    const { facilitator, server, press } = await open({ people: crowd(4) });
    const stale = await facilitator.context().newPage();
    await stale.goto(`${server.url}facilitator`);
    await stale.getByRole('main').waitFor();
    await stale.route('**/views/facilitator', (route) => route.abort());
    await press('Drop it');
    await facilitator.getByText('Dropped: free').waitFor();
    await Promise.all([
      stale.waitForResponse('**/actions'),
      stale.getByRole('button', { name: 'Drop it' }).click(),
    ]);
    await facilitator.reload();
    await becomes(
      () => dayIn(facilitator),
      'Welcome ping-pong baby-steps Lunch ping-pong mob Closing End',
    );
  });

  test.each([
    ['round 1', 25],
    ['lunch', 70],
  ])('quick clicks shorten %s, and the button stays under the pointer', async (what, minutes) => {
    const { facilitator } = await open({ people: crowd(4) });
    // The first click clears this refusal.
    await facilitator.getByLabel('A late arrival’s name').fill('Ada Example');
    await facilitator.keyboard.press('Enter');
    await facilitator.getByText('is here already').waitFor();
    const button = facilitator.getByRole('button', { name: `−5 minutes for ${what}` });
    const box = await button.boundingBox();
    await facilitator.mouse.click(box.x + 5, box.y + 5, { clickCount: 4 });
    await facilitator.getByText(`${minutes} min`, { exact: true }).waitFor();
    expect(await button.boundingBox()).toEqual(box);
  });

  test('an edit of the plan that is ambiguous is asked about, and the change stays', async () => {
    const { facilitator, press, toggle } = await open({ plan: 'rounds: [free, ping-pong, tcr]' });
    await facilitator.getByRole('button', { name: /2 ping-pong/ }).click();
    await toggle('no-loops');
    await press('Change to ping-pong + no-loops');
    await facilitator.getByText('Round 2: the plan says').waitFor();
    kit.write('plan.yaml', 'rounds: [free, mute, paper, tcr]');
    await facilitator.getByText('Which round is it now?').waitFor();
    expect(await barriersOn(facilitator)).toEqual([]);
    await press('Round 3: paper, 45 min');
    await becomes(() => dayIn(facilitator), 'Welcome free mute ping-pong tcr Closing End');
  });
});

describe.skipIf(!browser)('the people', () => {
  test('a corrected name is asked about, and stays absent', async () => {
    const { facilitator, toggle, press, startRound, seated } = await open({
      people: ['Ada', 'Alan', 'Bo'],
    });
    await toggle('Alan');
    await facilitator.getByText('Here: 2 of 3').waitFor();
    kit.write('roster.txt', 'Ada\nAllan\nBo');
    await press('Yes, the same person');
    await startRound(1);
    expect(await seated()).toEqual(['Ada', 'Bo']);
  });

  test('a walk-in comes with a laptop, and splits no pair', async () => {
    const people = [
      'Name,Laptop',
      ...crowd(19).map((name, n) => `${name},${n < 10 ? 'yes' : 'no'}`),
    ];
    const { projector, facilitator, press, startRound, seated } = await open({ people });
    const groups = () => projector.locator('.groups li').allInnerTexts();
    await startRound(2);
    const pairs = (await groups()).filter((group) => group.split('\n').length === 2);
    await facilitator.getByLabel('A late arrival’s name').fill('Noor');
    await facilitator.getByRole('checkbox', { name: 'Laptop', exact: true }).check();
    await press('Add');
    await expect.poll(seated, patience).toContain('Noor');
    expect([pairs.length, (await groups()).length]).toEqual([8, 10]);
    expect(await groups()).toEqual(expect.arrayContaining(pairs));
  });

  test('a pasted column is several people, a duplicate stays typed, and a double click removes one', async () => {
    const { facilitator } = await open({});
    const field = facilitator.getByLabel('A late arrival’s name');
    await field.focus();
    await facilitator.keyboard.insertText('Ada Example\nBo Sample\nCy Model\n');
    await field.press('Enter');
    await facilitator.getByText('Here: 3 of 3').waitFor();
    await field.fill('bo sample');
    await field.press('Enter');
    await facilitator.getByText('is here already').waitFor();
    expect(await field.inputValue()).toBe('bo sample');
    await facilitator.getByRole('button', { name: 'Remove Ada Example' }).dblclick({ delay: 300 });
    await facilitator.reload();
    await facilitator.getByText('Here: 2 of 2').waitFor();
  });
});

describe.skipIf(!browser)('the wall', () => {
  test('says that the chime is silent until a key is pressed, and lists Esc', async () => {
    const { projector } = await open({});
    await projector.getByText('The chime is silent').waitFor();
    await projector.keyboard.press('?');
    await projector.getByText('The chime is silent').waitFor({ state: 'detached' });
    expect(await projector.locator('dt').allTextContents()).toContain('Esc');
  });

  test('with no roster, says how to form a mob and how to swap, and how to choose a language', async () => {
    const { projector, goTo } = await open({ plan: 'rounds: [free, code-swap, mob]' });
    const textAt = (slide) => goTo(slide).then(() => projector.getByRole('main').textContent());
    expect(await textAt('1/build')).toContain('--language python');
    expect(await textAt('2/groups')).toMatch(/another group’s laptop.*Stay with the group/);
    expect(await textAt('3/groups')).toContain('groups of about 4');
  });

  test('lists 60 long names in order, in large type', async () => {
    const people = crowd(60).map((name) => `${name}-Vandenberghe`);
    const { projector, goTo } = await open({ people });
    for (const [slide, share] of [
      ['1/groups', 1 / 34],
      ['1/build', 1 / 40],
    ]) {
      await goTo(slide);
      const names = projector.locator('.groups bdi');
      expect(await names.allTextContents()).toEqual(
        people.toSorted(new Intl.Collator('en').compare),
      );
      expect(
        (await unreadableOn(projector, share)).filter((fault) => /Vandenberghe/.test(fault)),
      ).toEqual([]);
    }
  });
});
