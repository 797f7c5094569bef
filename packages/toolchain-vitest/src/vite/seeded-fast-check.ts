// fast-check draws a new seed for each property, so the same code could be green and then red.
// The pair's files get it with the round's seed, which a `seed` of their own still overrules.

export const seededPrefix = '\0seeded:';

/** The id of a module that stands for the fast-check at a path. */
export const seededId = (seed: number, path: string): string =>
  `${seededPrefix}${seed}:${Buffer.from(path).toString('hex')}`;

export function seededFastCheck(id: string): string {
  const [seed, hex = ''] = id.slice(seededPrefix.length).split(':');
  const path = JSON.stringify(Buffer.from(hex, 'hex').toString());
  return `import real from ${path};
    export * from ${path};
    export const configureGlobal = (own) => real.configureGlobal({ seed: ${Number(seed)}, ...own });
    export const resetConfigureGlobal = () => configureGlobal({});
    configureGlobal(real.readConfigureGlobal());
    export default { ...real, configureGlobal, resetConfigureGlobal };`;
}
