import { execFileSync } from 'node:child_process';
import { statSync } from 'node:fs';
import { inScratchKit } from '../round/in-scratch-kit.ts';
import { addSaves } from '../round/long-round.ts';
import { medianTime } from '../timing.ts';

const saves = 1000;

export const benchmark = inScratchKit(async function* (kit) {
  async function replay(): Promise<string> {
    const { stdout, stderr } = await kit.run(['kata:replay', '--no-open']);
    const [url] = /file:\S+/.exec(stdout) ?? [];
    if (!url) throw new Error(`There is no replay. ${stderr}`);
    return url;
  }

  function show(url: string): string {
    const options = ['--headless', '--no-sandbox', `--user-data-dir=${kit.path('browser')}`];
    return execFileSync(process.env.CHROMIUM ?? 'chromium', [...options, '--dump-dom', url], {
      encoding: 'utf8',
      stdio: 'pipe',
      maxBuffer: Infinity,
    });
  }

  async function measure(count: number): Promise<{ writing: number; showing: number; url: string }> {
    await kit.run(['kata:new', 'ping-pong']);
    addSaves(kit, count);
    const url = await replay();
    if (!show(url).includes(`aria-valuemax="${count}"`))
      throw new Error(`The page does not show ${count} steps.`);
    return { url, writing: await medianTime(5, replay), showing: await medianTime(5, () => show(url)) };
  }

  const [short, long] = [await measure(1), await measure(saves)];
  const against = (part: 'writing' | 'showing'): string =>
    `${long[part].toFixed(0)} ms, against ${short[part].toFixed(0)} ms for one save`;
  yield { work: `kata:replay writes the page of ${saves} saves`, result: against('writing') };
  yield { work: 'Chromium starts, shows it and ends', result: against('showing') };
  const total = long.writing + long.showing;
  yield {
    work: 'Both',
    result: `${total.toFixed(0)} ms`,
    target: { says: 'within 2 s', met: total <= 2000 },
  };
  const megabytes = statSync(new URL(long.url)).size / 1e6;
  yield {
    work: 'The page',
    result: `${megabytes.toFixed(1)} MB`,
    target: { says: 'under 10 MB', met: megabytes < 10 },
  };
});
