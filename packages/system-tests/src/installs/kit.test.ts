import { randomUUID } from 'node:crypto';
import {
  existsSync,
  mkdirSync,
  readdirSync,
  readFileSync,
  renameSync,
  symlinkSync,
  writeFileSync,
} from 'node:fs';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { ScratchKit } from '@kata/scratch';
import { describe, expect, onTestFinished, test } from 'vitest';
import { checkout, elsewhere, succeed, type } from '../testing/elsewhere.ts';
import { canIsolate, withNoNetwork } from '../testing/no-network.ts';

const folder = elsewhere();
const archive = 'coderetreat-kit-0.1.0';
const tarball = `file:${archive}.tgz`;
const long = { timeout: 1_800_000 };

async function expectMainJob(kit: string) {
  await succeed('npx -y pnpm@12.30.1 kata:new', kit);
  expect(await type('npx -y pnpm@12.30.1 test', kit)).toMatchObject({
    code: 1,
    output: expect.stringContaining('RED 1 failed'),
  });
}

test(
  'one command makes a whole workspace from a tarball, in which the main job runs',
  long,
  async () => {
    await succeed(`node bin/kata.js pack && mv ${archive}.tgz "${folder}"`, checkout);
    await succeed(`npx -y ${tarball} "from tarball"`, folder);
    const kit = join(folder, 'from tarball');

    const tracked = (await succeed('git ls-files -z', checkout)).split('\0');
    expect(tracked).toEqual(expect.arrayContaining(['.gitignore', 'pnpm-lock.yaml']));
    const isIn = (root: string) => (file: string) => existsSync(join(root, file));
    expect(tracked.filter(isIn(kit))).toEqual(tracked.filter(isIn(checkout)));

    await expectMainJob(kit);
    writeFileSync(join(kit, 'katas/workbench/src/life.ts'), 'not even TypeScript');
    expect(existsSync(join(kit, 'node_modules/turbo'))).toBe(false);
    await succeed('node bin/install-checks.js && npx pnpm exec turbo run check:boundaries', kit);
  },
);

test('the next command installs an update of packages and settings, once', long, async () => {
  const kit = join(folder, 'from tarball');
  const edit = (file: string, from: string, to: string) =>
    writeFileSync(join(kit, file), readFileSync(join(kit, file), 'utf8').replace(from, to));
  mkdirSync(join(kit, 'packages/news'));
  writeFileSync(join(kit, 'packages/news/package.json'), '{ "name": "@kata/news" }');
  writeFileSync(join(kit, 'packages/news/index.js'), "console.log('Updated.');");
  edit('packages/cli/package.json', '"dependencies": {', '$& "@kata/news": "workspace:*",');
  edit('packages/cli/src/commands/list.ts', 'import ', "import '@kata/news';\n$&");
  await succeed('npx -y pnpm@12.30.1 install --lockfile-only --no-frozen-lockfile', kit);
  edit('pnpm-workspace.yaml', 'publicHoistPattern: [', '$&yaml, ');

  expect(await succeed('npx pnpm kata:list', kit)).toMatch(/Installing the kit[^]*Updated\./);
  expect(await succeed('npx pnpm kata:list', kit)).not.toContain('Installing');
});

test("an install from git takes the facilitator's templates, but not their roster, plan or round", async () => {
  const kit = new ScratchKit();
  onTestFinished(() => kit.remove());
  const own = ['Sign-ups.csv', 'day.yaml', 'katas/templates/haiku/README.md'];
  for (const file of own) kit.write(file, '');
  await kit.run(['kata:new']);

  const [{ files }] = JSON.parse(await succeed('npm pack --dry-run --json --silent', kit.folder));
  const packed: string[] = files.map(({ path }: { path: string }) => path);

  expect(
    packed.filter((path) => own.includes(path) || /^(\.kata|katas\/workbench)/.test(path)),
  ).toEqual(['katas/templates/haiku/README.md']);
});

test('a folder that is not empty is refused, and left as it is', async () => {
  mkdirSync(join(folder, 'taken'));
  writeFileSync(join(folder, 'taken/notes.txt'), '');
  expect(await type(`npx -y ${tarball} taken`, folder)).toMatchObject({
    code: 2,
    output: expect.stringContaining('is not empty'),
  });
  expect(readdirSync(join(folder, 'taken'))).toEqual(['notes.txt']);
});

test('one command makes a workspace from a git URL', long, async () => {
  // A repository of the files as they are now, committed or not.
  await succeed(
    'mkdir repository && tar xzf coderetreat-kit-0.1.0.tgz -C repository --strip-components 1',
    folder,
  );
  await succeed(
    'git init -q && git add -A && git -c user.name=Test -c user.email=test@example.com commit -qm Kit',
    join(folder, 'repository'),
  );
  // npm reads no escapes in the path of a git URL.
  symlinkSync(join(folder, 'repository'), join(folder, '../repository'));
  await succeed(
    `npx -y --allow-git=root git+${pathToFileURL(join(folder, '../repository')).href} "from git"`,
    folder,
  );
  await expectMainJob(join(folder, 'from git'));
});

describe.skipIf(!canIsolate && !process.env.CI)(
  'handed to another user, in another folder, with no network, git or pnpm store',
  () => {
    const [home, kit, tools] = [
      join(folder, 'home'),
      join(folder, 'home/moved kit'),
      join(folder, 'tools'),
    ];

    const offline = (line: string) =>
      type(
        withNoNetwork(
          'setpriv --reuid=65534 --regid=65534 --clear-groups env -i HOME="$PWD/.." PATH="$TOOLS" sh -c "$LINE"',
        ),
        kit,
        { LINE: line, TOOLS: tools },
      );

    test(
      'an installed kit holds no secret, and a first run of every command works',
      long,
      async () => {
        const secret = randomUUID();
        await succeed(`npx -y ${tarball} used`, folder);
        const used = join(folder, 'used');
        await expectMainJob(used);
        writeFileSync(join(used, 'katas/workbench/src/life.ts'), `export const a = '${secret}';`);
        writeFileSync(join(used, 'docs/guests.txt'), `${secret}\nGrace\n`);
        await type('npx pnpm test; npx pnpm kata:pairs docs/guests.txt; npx pnpm kata:reset', used);
        await succeed('npx pnpm kata:pack --installed', used);
        mkdirSync(home);
        await succeed(`tar xzf ../used/${archive}-*.tgz && chown -hR 65534:65534 .`, home);
        renameSync(join(home, 'coderetreat-kit'), kit);
        expect(await type(`grep -rl ${secret} .`, kit)).toEqual({ code: 1, output: '' });
        await succeed(
          'mkdir tools && for tool in node npx sh env sed dirname uname readlink timeout; do ln -s "$(command -v $tool)" tools; done',
          folder,
        );
        writeFileSync(join(kit, 'people.txt'), 'Ada\nGrace\nEdsger\nBarbara\n');

        const commands = {
          'npx -y pnpm@12.30.1 kata:doctor': 'This laptop is ready',
          'timeout 20 npx -y pnpm@12.30.1 test --watch': 'RED 1 failed',
          'npx pnpm kata:list': 'ping-pong',
          'npx pnpm kata:new no-loops --kata pegs': 'npx pnpm test --watch',
          'npx pnpm kata:lint': 'keeps them',
          'npx pnpm kata:verify': 'No law ran',
          'npx pnpm kata:clock': 'first change',
          'npx pnpm kata:example no-loops': 'adapter.ts',
          'npx pnpm kata:recap': 'nothing to recap',
          'npx pnpm kata:reset': 'Restarted',
          'npx pnpm kata:close --yes': 'no round is open',
          'npx pnpm kata:pairs people.txt': 'Grace',
          'npx pnpm kata:day': 'baby-steps',
          'npx pnpm kata:cards': '.html',
          'npx pnpm kata:pack': '.tgz',
          'timeout 10 npx pnpm kata:room --no-open': 'http://',
          'npx pnpm life run glider --generations 4 --json': '"population":"5"',
          'npx pnpm pegs census': 'boards: 13935',
        };
        for (const [line, expected] of Object.entries(commands))
          expect((await offline(line)).output, line).toContain(expected);
        expect(existsSync(join(home, '.local/share/pnpm/store'))).toBe(false);
      },
    );
  },
);
