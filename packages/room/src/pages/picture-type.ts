import { BadInput } from '@kata/store';

/** How each kind of picture starts. A download's name often says something else. */
const starts = new Map([
  ['image/png', /^\x89PNG/],
  ['image/jpeg', /^\xff\xd8\xff/],
  ['image/gif', /^GIF8/],
  ['image/webp', /^RIFF.{4}WEBP/s],
  ['image/avif', /^.{4}ftypavi[fs]/s],
  // A browser draws no SVG without its namespace, nor a web page with one in it.
  ['image/svg+xml', /^(?!.*<html\b.*<svg\b).*<svg\b[^>]*\sxmlns\s*=/s],
]);

export function pictureType(bytes: Buffer): string {
  const start = bytes.toString('latin1', 0, 4096);
  const [type] = [...starts].find(([, pattern]) => pattern.test(start)) ?? [];
  if (type) return type;
  throw new BadInput('A browser cannot show it. Save it as PNG, JPEG, GIF, WebP, AVIF or SVG.');
}
