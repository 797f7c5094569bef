import { mkdirSync, readFileSync, symlinkSync } from 'node:fs';
import { delimiter, join } from 'node:path';
import { ownShell } from '@kata/scratch';
import { beforeAll, describe, expect, test } from 'vitest';
import { checkout, elsewhere, succeed, type } from '../testing/elsewhere.ts';
import { canIsolate, withNoNetwork } from '../testing/no-network.ts';

const folder = elsewhere();
const long = 600_000;

const laptops = [
  { version: '9.15.9', start: 'pnpm run', doctorSays: 'type `pnpm run test --watch`' },
  // It reads no settings from pnpm-workspace.yaml, and so fetches the kit's version.
  { version: '10.0.0', start: 'pnpm', doctorSays: '12.30.1 runs' },
  { version: '10.34.10', start: 'pnpm', doctorSays: '10.34.10 runs' },
  { version: '11.29.1', start: 'pnpm', doctorSays: '11.29.1 runs', needsNode22: true },
  { version: '12.31.0', start: 'pnpm', doctorSays: '12.31.0 runs' },
];

/** The folder of a Node that is at least 22. */
async function node22(): Promise<string> {
  if (Number.parseInt(process.versions.node) >= 22) return join(process.execPath, '..');
  // conda's programs do not survive a space in their path.
  const prefix = join(folder, '../node-22');
  await succeed(`micromamba create -y -q -p "${prefix}" -c conda-forge nodejs=22`, folder);
  return join(prefix, 'bin');
}

describe.skipIf(!canIsolate && !process.env.CI).each(laptops)(
  'a laptop with its own pnpm $version',
  ({ version, start, doctorSays, needsNode22 }) => {
    const laptop = join(folder, version);
    const [kit, bin] = [join(laptop, 'kit'), join(laptop, 'bin')];
    const env: NodeJS.ProcessEnv = {};
    const offline = (line: string, cwd: string) =>
      type(withNoNetwork('timeout 30 sh -c "$LINE"'), cwd, { ...env, LINE: line });

    beforeAll(async () => {
      for (const each of [kit, bin]) mkdirSync(each, { recursive: true });
      await succeed(
        `git ls-files -z --cached --others --exclude-standard | tar c --null --ignore-failed-read -T - | tar x -C "${kit}"`,
        checkout,
      );
      await succeed(`npm install --prefix . pnpm@${version}`, laptop);
      symlinkSync(join(laptop, 'node_modules/.bin/pnpm'), join(bin, 'pnpm'));
      env.PATH = [bin, ...(needsNode22 ? [await node22()] : []), ownShell().PATH].join(delimiter);
      // pnpm keeps its other versions there, and one from an earlier run would hide a download.
      env.PNPM_HOME = join(laptop, 'pnpm-home');
      env.pnpm_config_store_dir = join(folder, 'store');
    }, long);

    test(
      'its first command installs the kit, and says what to type',
      { timeout: long },
      async () => {
        const printed = await succeed('pnpm kata:doctor', kit, env);
        expect(printed).toContain(doctorSays);
        expect(printed).toContain(`This laptop is ready. To play: ${start} test --watch`);
        expect(printed).not.toMatch(/warn/i);
        const [own, copied] = [checkout, kit].map((root) =>
          readFileSync(join(root, 'pnpm-lock.yaml'), 'utf8'),
        );
        expect(copied).toBe(own);
      },
    );

    test.each(['.', 'katas/workbench'])(
      'with no network, a round is played from %s',
      { timeout: long },
      async (place) => {
        const cwd = join(kit, place);
        expect(await offline('pnpm kata:new free --kata pegs', cwd)).toMatchObject({
          code: 0,
          output: expect.stringContaining(`Watch  ${start} test --watch`),
        });
        const keys = `(until grep -q RED "${laptop}/screen"; do sleep 0.1; done; echo q)`;
        expect(
          await offline(
            `: >"${laptop}/screen"; ${keys} | ${start} test --watch | tee "${laptop}/screen"`,
            cwd,
          ),
        ).toMatchObject({ code: 0, output: expect.stringContaining('RED 1 failed') });
      },
    );
  },
);
