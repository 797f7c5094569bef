import type { IncomingMessage } from 'node:http';

/**
 * Whether a request comes from the room's own pages, or from no page at all. Another site's script
 * gives its own `Origin`, and one that has pointed its name at this machine gives its own `Host`.
 */
export function isSameOrigin(
  { headers: { host = '', origin } }: IncomingMessage,
  port: number,
): boolean {
  const ownHosts = ['127.0.0.1', 'localhost'].map((name) => new URL(`http://${name}:${port}`).host);
  return ownHosts.includes(host) && (origin === undefined || origin === `http://${host}`);
}

/**
 * The page loads nothing from outside, and no other site can frame it or load its parts.
 * It may compile WebAssembly, as the Life engine does.
 */
export const securityHeaders = {
  'content-security-policy':
    "default-src 'self'; script-src 'self' 'wasm-unsafe-eval'; font-src data:; img-src 'self' data:; frame-ancestors 'none'; base-uri 'none'",
  'cross-origin-resource-policy': 'same-origin',
  'x-content-type-options': 'nosniff',
  'cache-control': 'no-store',
};

/** An SVG file that is opened by itself is a page, which must not act as one of the room's. */
export const pictureHeaders = {
  ...securityHeaders,
  'content-security-policy':
    "default-src 'none'; style-src 'unsafe-inline'; img-src data:; sandbox",
};
