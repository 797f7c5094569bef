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

  await kit.run(['kata:new', 'ping-pong']);
  addSaves(kit, saves);
  const url = await replay();
  if (!show(url).includes(`aria-valuemax="${saves}"`))
    throw new Error(`The page does not show ${saves} steps.`);

  const writing = await medianTime(5, replay);
  const showing = await medianTime(5, () => show(url));
  const empty = await medianTime(5, () => show('about:blank'));
  yield {
    work: `The replay of ${saves} saves`,
    result: `${writing.toFixed(0)} ms to write, and ${showing.toFixed(0)} ms for Chromium to start and show it, against ${empty.toFixed(0)} ms for an empty page`,
    target: {
      says: "within 2 s, besides the browser's own start",
      met: writing + Math.max(0, showing - empty) <= 2000,
    },
  };
  const megabytes = statSync(new URL(url)).size / 1e6;
  yield {
    work: 'The page',
    result: `${megabytes.toFixed(1)} MB`,
    target: { says: 'under 10 MB', met: megabytes < 10 },
  };
});
