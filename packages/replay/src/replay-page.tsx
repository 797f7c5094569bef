import { fileURLToPath } from 'node:url';
import { forBrowser } from '@kata/bundle';
import { sayIn } from '@kata/locale';
import type { Replay } from '@kata/workbench';
import { renderToString } from 'preact-render-to-string';
import { viewOf } from './view.ts';

const policy = "default-src 'none'; script-src data:; style-src data:; font-src data:";

const folder = fileURLToPath(new URL('.', import.meta.url));

const asDataUrl = (type: string, text: string): string =>
  `data:${type};base64,${Buffer.from(text).toString('base64')}`;

/** One HTML file that loads nothing else. The browser draws one step at a time, so a long round opens at once. */
export async function replayPage(replay: Replay): Promise<string> {
  const { locale } = replay;
  const [script, styles] = await Promise.all([
    forBrowser("import './page/start.tsx';", 'js', folder),
    forBrowser("@import './page/replay.css';", 'css', folder),
  ]);
  // The pair's code may well hold `</script>`.
  const data = JSON.stringify({ view: viewOf(replay), locale }).replaceAll('<', '\\u003c');
  const title = { templates: replay.templates.join(' + '), kata: replay.kata };
  return `<!doctype html>${renderToString(
    <html lang={locale.tag}>
      <head>
        <meta charset="utf-8" />
        <meta http-equiv="Content-Security-Policy" content={policy} />
        <meta name="viewport" content="width=device-width, initial-scale=1" />
        <title>{sayIn(locale)('replay.title', title)}</title>
        <link rel="stylesheet" href={asDataUrl('text/css', styles)} />
        <script type="application/json" id="data" dangerouslySetInnerHTML={{ __html: data }} />
        <script type="module" src={asDataUrl('text/javascript', script)} />
      </head>
      <body />
    </html>,
  )}`;
}
