import { once } from 'node:events';
import { createServer, type IncomingMessage } from 'node:http';
import type { AddressInfo } from 'node:net';
import { isSameOrigin, pictureHeaders, securityHeaders } from './same-origin.ts';
import { errorReply, routesFor, type Reply, type RouteOptions } from './routes.ts';

export interface RoomOptions extends RouteOptions {
  /** 0 is any free one. A port in use rejects with Node's `EADDRINUSE`. */
  readonly port: number;
}

export interface Room {
  readonly projectorUrl: string;
  readonly facilitatorUrl: string;
  close(): Promise<void>;
}

/** Serves both views on loopback. The server remembers nothing: the day is all in the store. */
export async function startRoom({
  port,
  reword = (message) => message,
  ...options
}: RoomOptions): Promise<Room> {
  const routes = await routesFor({ ...options, reword });

  async function answer(request: IncomingMessage): Promise<Reply> {
    if (!isSameOrigin(request, request.socket.localPort ?? port)) {
      return errorReply(403, 'The room answers only its own pages.');
    }
    const route = routes.get(`${request.method ?? ''} ${request.url?.replace(/\?.*/, '') ?? ''}`);
    try {
      return route ? await route(request) : errorReply(404, 'The room has no such page.');
    } catch (error) {
      // Whatever went wrong, the day goes on, and the facilitator gets to read why.
      return errorReply(400, reword((error as Error).message));
    }
  }

  const server = createServer((request, response) => {
    void answer(request).then(({ status, type, body }) => {
      const headers =
        typeof body === 'string'
          ? { ...securityHeaders, 'content-type': `${type}; charset=utf-8` }
          : { ...pictureHeaders, 'content-type': type };
      response.writeHead(status, headers).end(body);
    });
  });
  await once(server.listen(port, '127.0.0.1'), 'listening');

  const projectorUrl = `http://127.0.0.1:${(server.address() as AddressInfo).port}/`;
  return {
    projectorUrl,
    facilitatorUrl: `${projectorUrl}facilitator`,
    async close() {
      server.close().closeAllConnections();
      await once(server, 'close');
    },
  };
}
