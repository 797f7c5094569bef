import { describe, expect, test } from 'vitest';
import { barriersOn, startRoom } from '../testing/browser.ts';
import { kitAndBrowser, patience } from '../testing/room.ts';
import { inTerminal, Terminal } from '../testing/terminal.ts';

const { kit, browser } = await kitAndBrowser();
const terminal = new Terminal(kit.path('.'));

const german = [
  'Bestellnr.;Vorname;Nachname;E-Mail;Teilnehmerstatus;Laptop;Erfahrung',
  '1;Ida;Muster;ida@example.com;Teilnahme;ja;37',
  '2;Bo;Muster;bo@example.com;Keine Teilnahme;ja;2',
  '3;Al;Muster;al@example.com;Teilnahme;nein;4',
].join('\n');
const polish = [
  'Imię,Nazwisko,Adres,Będę',
  'Anna,Nowak,nowak@example.com,tak',
  'Jan,Wójcik,jan@example.com,nie',
  'Anna,Lis,lis@example.com,tak',
].join('\n');

describe('kata:pairs', () => {
  const pairs = (...words) => kit.run(['kata:pairs', 'roster.csv', '--json', ...words]);
  const seatedBy = ({ stdout }) => JSON.parse(stdout).groups.flat().sort();

  test('without a terminal, says how to answer, and remembers the answers', async () => {
    kit.write('roster.csv', german);
    const answers = [
      'Teilnehmerstatus:Teilnahme=coming',
      'Teilnehmerstatus:Keine Teilnahme=not-coming',
    ];
    const { code, stdout, stderr } = await pairs();
    expect({ code, stdout }).toEqual({ code: 2, stdout: '' });
    for (const answer of answers) expect(stderr).toContain(`--read "${answer}"`);

    const answered = await pairs(...answers.flatMap((answer) => ['--read', answer]));
    expect(seatedBy(answered)).toEqual(['Al Muster', 'Ida Muster']);
    kit.write('roster.csv', `${german}\n4;Ed;Muster;ed@example.com;Teilnahme;ja;1`);
    expect(seatedBy(await pairs('--new-day'))).toEqual(['Al Muster', 'Ed Muster', 'Ida Muster']);
  });

  inTerminal('asks in a terminal', async () => {
    kit.write('roster.csv', polish);
    terminal.open(100, 50, 'pairs', 'roster.csv');
    for (const [question, ...keys] of [
      ['has the names?'],
      ['the last names?', 'Down'],
      ['"Będę" may say who comes'],
      ['meant by "nie"', 'Down'],
      ['meant by "tak"'],
    ]) {
      await terminal.shows(question);
      terminal.press(...keys, 'Enter');
    }
    await expect.poll(async () => (await kit.run(['kata:pairs'])).code, patience).toBe(0);
    expect(seatedBy(await kit.run(['kata:pairs', '--json']))).toEqual(['Anna Lis', 'Anna Nowak']);
  });
});

describe.skipIf(!browser)('the facilitator’s view', () => {
  async function open(...words) {
    const server = await startRoom(kit, ...words);
    const context = await browser.newContext({ viewport: { width: 1366, height: 768 } });
    const page = await context.newPage();
    await page.goto(`${server.url}facilitator`);
    await page.getByRole('main').waitFor();
    const here = () => page.locator('.people [aria-checked=true]').allTextContents();
    return {
      server,
      page,
      seats: (...names) => expect.poll(here, patience).toEqual(names),
      answer: (question, name) =>
        page
          .getByRole('group', { name: question })
          .getByRole('button', { name, exact: true })
          .click(),
      choose: (name, contents) =>
        page
          .locator('[type=file]')
          .setInputFiles({ name, mimeType: '', buffer: Buffer.from(contents) }),
      warns: (text) => page.getByRole('alert').getByText(text).waitFor(),
    };
  }

  test('asks before it seats anyone, and a correction can be changed and undone', async () => {
    kit.write('roster.csv', german);
    const { page, seats, answer } = await open('--roster', 'roster.csv');
    await seats();
    expect(await barriersOn(page)).toEqual([]);
    await answer('"Keine Teilnahme"', 'Not coming');
    await answer('"Teilnahme"', 'Coming');
    await seats('Al Muster', 'Ida Muster');

    await page.getByRole('combobox', { name: 'Keine Teilnahme' }).selectOption('Coming');
    await seats('Al Muster', 'Bo Muster', 'Ida Muster');
    await page.getByRole('combobox', { name: 'Nachname' }).selectOption('Nothing');
    await seats('Al', 'Bo', 'Ida');
    await page.getByRole('button', { name: 'Undo Nachname' }).click();
    await seats('Al Muster', 'Bo Muster', 'Ida Muster');

    await page.getByText('Answers: 3').click();
    const years = page.getByRole('textbox', { name: 'Erfahrung: 37' });
    await years.clear();
    // Slowly, so that the view is refreshed in between.
    await years.pressSequentially('12', { delay: 1200 });
    await years.press('Enter');
    await page.getByRole('button', { name: 'Undo Erfahrung: 37' }).waitFor();
    expect(await years.inputValue()).toBe('12');
    expect(await page.content()).not.toContain('@example');
  });

  test('takes a dropped file in another language, and keeps it through a restart', async () => {
    const { server, page, seats, answer } = await open();
    const dataTransfer = await page.evaluateHandle((text) => {
      const transfer = new DataTransfer();
      transfer.items.add(new File([text], 'zapisy <b>.csv'));
      return transfer;
    }, polish);
    await page.dispatchEvent('h1', 'drop', { dataTransfer });
    await page.getByLabel('The column of names').selectOption('Imię');
    await page.getByLabel('The column of last names').selectOption('Nazwisko');
    await answer('has the names', 'Save');
    await answer('may say who comes', 'Status: who comes');
    await answer('"nie"', 'Not coming');
    await answer('"tak"', 'Coming');
    await seats('Anna Lis', 'Anna Nowak');
    expect(kit.read('.kata/retreat.json')).not.toContain('@');

    await server.kill();
    const again = await open('--new-day');
    await again.seats('Anna Lis', 'Anna Nowak');
    await again.choose('next.csv', `${polish}\nEwa,Kot,ewa@example.com,tak`);
    await again.seats('Anna Lis', 'Anna Nowak', 'Ewa Kot');
  });

  test('refuses a bad file, and keeps the old roster', async () => {
    const { page, seats, choose, warns } = await open();
    await choose('roster.txt', 'Ada\nBo');
    await seats('Ada', 'Bo');
    for (const [contents, message] of [
      ['Ada\nAda', 'both are "Ada"'],
      [Buffer.alloc(6 * 1024 * 1024, 'a'), 'over the limit of 5 MB'],
      [Array.from({ length: 501 }, (_, n) => `Person ${n}`).join('\n'), 'the limit is 500 people'],
      [Buffer.from([0xff, 0xd8, 0, 0]), 'neither text nor a workbook'],
    ]) {
      await choose('roster.txt', contents);
      await warns(message);
    }
    await page.reload();
    await seats('Ada', 'Bo');
  });
});
