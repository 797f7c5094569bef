import { expect, test } from 'vitest';
import { samples } from '../testing/languages.ts';
import { Pair } from '../testing/pair.ts';

const pair = new Pair();
const { kit } = pair;

async function open(template, command) {
  const opened = await kit.run(['kata:new', template, '--run', command, '--from', 'my starter']);
  expect(opened).toMatchObject({ code: 0 });
}

test('--run takes a batch file and a quoted argument, and outlives a hang', async () => {
  const project = {
    'run tests.cmd': '@node check.cjs %*\r\n',
    // Wine's taskkill cannot end a tree, so this hang ends with the next save.
    'check.cjs': `const read = () => require('fs').readFileSync('Life.cs', 'utf8');
      const end = () => read() === 'hang' ? setTimeout(end, 100) : process.exit(read() === process.argv[2] ? 0 : 1);
      end();`,
    'Life.cs': 'wrong',
  };
  for (const [file, text] of Object.entries(project)) kit.write(`my starter/${file}`, text);
  await open('tcr', '"run tests.cmd" "is right"');

  expect(await pair.watch('--timeout', '10')).toMatchObject({ color: 'red' });
  expect(await pair.save({ 'Life.cs': 'is right' })).toMatchObject({ color: 'green' });
  expect(await pair.save({ 'Life.cs': 'hang' })).toMatchObject({
    color: 'broken',
    problem: { message: expect.stringContaining('did not finish') },
  });
  expect(await pair.save({ 'Life.cs': 'wrong' })).toMatchObject({ color: 'red' });
  await pair.hears('revert');
  expect(pair.read('Life.cs')).toBe('is right');
});

test('a command that cannot start is broken', async () => {
  kit.write('my starter/Life.cs', '');
  await open('free', 'no-such-command');
  expect((await kit.run(['test'])).stdout).toMatch(/BROKEN[^]*could not start/);
});

test('a round in Python, with a hang and the laws', async () => {
  const [{ files, tests, answer, life }] = samples;
  await pair.run('kata:new free --language python');
  pair.write({ [files.test]: tests.replaceAll('\n', '\r\n'), [files.production]: answer(41) });
  expect(await pair.watch('--timeout', '10')).toMatchObject({
    color: 'red',
    problem: { file: files.test, line: 4, message: expect.stringContaining('41 is not right') },
  });
  expect(await pair.save({ [files.production]: answer(42, 'while True: pass') })).toMatchObject({
    color: 'broken',
    problem: { message: expect.stringMatching(/answer" did not finish/) },
  });
  pair.write({ [files.production]: answer(42), [files.adapter]: life(3) });
  await pair.watcher.next(/"color":"green","passed":2/);
  const { laws } = await pair.hears('laws');
  expect(new Set(laws.map(({ status }) => status))).toEqual(new Set(['passed']));
});
