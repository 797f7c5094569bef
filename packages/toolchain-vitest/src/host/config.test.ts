import { expect, test } from 'vitest';
import { overruledIn } from './config.ts';

test.each([
  [{ pool: 'threads' }, ['pool']],
  [{ isolate: false, projects: ['a'] }, ['isolate', 'projects']],
  [{ coverage: { enabled: true } }, ['coverage']],
  [{ reporters: ['verbose'] }, ['reporters']],
  [{ bail: 1 }, ['bail']],
  [{ bail: 0 }, []],
  [{ testTimeout: 6000, hookTimeout: 5000 }, ['testTimeout']],
  [{ pool: 'forks', isolate: true, coverage: { include: [] }, reporters: ['default'] }, []],
])('of %j, the kit says that it overrules %j', (settings, names) => {
  expect(overruledIn(settings, 5000).map((each) => each.split(' ')[0])).toEqual(names);
});
