import type { IncomingMessage } from 'node:http';
import { buffer, json } from 'node:stream/consumers';
import type { KataFolder } from '@kata/catalog';
import { applyAction, actionSchema, correctionSchema } from '@kata/retreat';
import type { DayStore } from '../day/day-store.ts';
import { maxBytes, tooLarge } from '../roster/limits.ts';
import { facilitatorView } from '../views/facilitator-view.ts';
import { bundlePage } from './bundle-page.ts';

export interface RouteOptions {
  readonly store: DayStore;
  /** The katas whose illustrations the projector may show. */
  readonly katas: readonly KataFolder[];
  readonly now: () => number;
  /** Adapts an error's message to this user. */
  readonly reword?: (message: string) => string;
}

export interface Reply {
  readonly status: number;
  readonly type: string;
  readonly body: string | Buffer;
}

type Route = (request: IncomingMessage) => Reply | Promise<Reply>;

const maxActionBytes = 100_000;

export const errorReply = (status: number, body: string): Reply => ({
  status,
  type: 'text/plain',
  body,
});
const reply = (type: string, body: string): Reply => ({ status: 200, type, body });
const data = (value: object): Reply => reply('application/json', JSON.stringify(value));

/** All that the server answers, by method and path. */
export async function routesFor({
  store,
  katas,
  now,
  reword,
}: Required<RouteOptions>): Promise<Map<string, Route>> {
  const { script, styles } = await bundlePage(katas);

  async function showFacilitator(): Promise<Reply> {
    const view = await facilitatorView(store, now());
    return data({ ...view, problems: view.problems.map((problem) => reword(problem)) });
  }

  async function replaceRoster(request: IncomingMessage): Promise<Reply> {
    const { 'content-type': type, 'content-length': length } = request.headers;
    const name = new URLSearchParams(request.url?.replace(/^[^?]*/, '')).get('name') ?? '';
    // Like JSON, this is a type that no form can send.
    if (type !== 'application/octet-stream') return errorReply(415, 'A roster is sent as bytes.');
    if (!(Number(length) <= maxBytes)) return errorReply(413, tooLarge(name));
    await store.replaceRoster(name, await buffer(request));
    return data({});
  }

  async function picture({ url = '' }: IncomingMessage): Promise<Reply> {
    const found = (await store.read()).pictures.get(url);
    return found
      ? { status: 200, type: found.type, body: found.bytes }
      : errorReply(404, 'No page has this picture.');
  }

  const perform = jsonRoute(actionSchema, (action) =>
    store.change((retreat, day) =>
      applyAction(retreat, action, day, { now: now(), random: Math.random }),
    ),
  );

  return new Map<string, Route>([
    [
      'GET /',
      async () => reply('text/html', page('projector', (await store.read()).materials.locale.tag)),
    ],
    ['GET /facilitator', () => reply('text/html', page('facilitator', 'en'))],
    ['GET /room.js', () => reply('text/javascript', script)],
    ['GET /tick.js', () => reply('text/javascript', 'setInterval(() => postMessage(0), 250);')],
    ['GET /room.css', () => reply('text/css', styles)],
    ['GET /views/projector', async () => data((await facilitatorView(store, now())).projector)],
    ['GET /views/facilitator', showFacilitator],
    ['GET /pictures', picture],
    ['POST /actions', perform],
    ['POST /roster', replaceRoster],
    [
      'POST /roster/corrections',
      jsonRoute(correctionSchema.array(), (all) => store.correctRoster(all)),
    ],
  ]);
}

function jsonRoute<Action>(
  schema: { safeParse(value: unknown): { data?: Action } },
  perform: (action: Action) => Promise<void>,
): Route {
  return async (request) => {
    const { 'content-type': type = '', 'content-length': length } = request.headers;
    // Another site's form cannot send this type, even from a browser that leaves out its Origin.
    if (!type.startsWith('application/json')) return errorReply(415, 'An action is JSON.');
    if (!(Number(length) <= maxActionBytes))
      return errorReply(413, 'That is too long for an action.');
    const { data: action } = schema.safeParse(await json(request));
    if (!action) return errorReply(400, 'The room knows no such action. Reload the page.');
    await perform(action);
    return data({});
  };
}

const page = (view: string, tag: string): string => `<!doctype html>
<html lang="${tag}" class="${view}">
  <meta charset="utf-8">
  <meta name="viewport" content="width=device-width, initial-scale=1">
  <title>${view === 'projector' ? 'Coderetreat' : `Coderetreat: ${view}`}</title>
  <link rel="icon" href="data:,">
  <link rel="stylesheet" href="/room.css">
  <script type="module" src="/room.js"></script>
  <body></body>
</html>`;
