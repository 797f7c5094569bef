import fc from 'fast-check';
import { expect, test } from 'vitest';
import { Output } from './output.ts';

test("cargo's late word on stderr does not come between a test and its result", () => {
  const heard = [];
  const output = new Output((...line) => heard.push(line));
  output.add('stdout', 'test other ... ');
  output.add('stderr', 'Running tests/life.rs\r\n');
  output.add('stdout', 'ok\ntest hangs ... ');

  expect(output.take()).toBe('test other ... ok\nRunning tests/life.rs\ntest hangs ... ');
  expect(heard.at(-1)).toEqual(['test hangs ... ', false]);
  expect(output.take()).toBe('');
});

test('the last words of a test that crashes come after its name', () => {
  const output = new Output(() => undefined);
  output.add('stderr', 'from an earlier test');
  output.add('stdout', 'test deep ... ');
  output.add('stderr', '\nfatal runtime error: stack overflow\n');

  expect(output.take()).toBe(
    'from an earlier test\ntest deep ... \nfatal runtime error: stack overflow\n',
  );
});

test('each pipe keeps its lines, however the two are cut and mixed', () => {
  const chunk = fc.oneof(
    fc.tuple(fc.constant('stdout'), fc.string({ unit: fc.constantFrom('o', '\n') })),
    fc.tuple(fc.constant('stderr'), fc.string({ unit: fc.constantFrom('e', '\n') })),
  );
  fc.assert(
    fc.property(fc.array(chunk), (chunks) => {
      const whole = [];
      const output = new Output((line, isWhole) => isWhole && whole.push(line));
      for (const [pipe, text] of chunks) output.add(pipe, text);
      const sent = (pipe) => chunks.map(([each, text]) => (each === pipe ? text : '')).join('');

      expect(output.length).toBe(sent('stdout').length + sent('stderr').length);
      expect(whole.toSorted()).toEqual(
        ['stdout', 'stderr'].flatMap((pipe) => sent(pipe).split('\n').slice(0, -1)).sort(),
      );
      const text = output.take();
      expect(text.match(/^o.*/gm)).toEqual(sent('stdout').match(/.+/g));
      expect(text.match(/^e.*/gm)).toEqual(sent('stderr').match(/.+/g));
    }),
  );
});
