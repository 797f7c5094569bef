import { stripVTControlCharacters } from 'node:util';
import { applyEvent, combine, initialState, minute, type Rules } from '@kata/round';
import type { Verdict } from '@kata/toolchain';
import type { Message } from '@kata/workbench';
import fc from 'fast-check';
import { afterEach, expect, test, vi } from 'vitest';
import { verifyLines } from '../views/laws.ts';
import { jsonDisplay } from './json-display.ts';
import { LogDisplay } from './log-display.ts';
import { applyMessage, emptyScreen } from './screen-state.ts';
import { screen } from './screen.ts';

afterEach(() => void vi.restoreAllMocks());

function statusOf(parts: Partial<Rules> = {}, now = 0) {
  const rules: Rules = {
    ...combine([]),
    templates: ['ping-pong'],
    rhythms: ['ping-pong'],
    ...parts,
  };
  const state = applyEvent(initialState(rules, 45 * minute), { type: 'tick', at: now });
  return { now, round: { kata: 'life', rules, state }, keys: [{ key: 'q', label: 'quit' }] };
}

/** The screen at `now`, after messages that all came at 0. */
function draw(messages: Message[], { now = 0, rules = {}, columns = 80, rows = 24 } = {}) {
  const shown = messages.reduce((state, message) => applyMessage(state, message, 0), emptyScreen);
  return screen({ ...statusOf(rules, now), shown, columns, rows }).map((line) =>
    stripVTControlCharacters(line).replace(/\s+/g, ' ').trim(),
  );
}

const text = (...parameters: Parameters<typeof draw>) =>
  draw(...parameters)
    .filter(Boolean)
    .join('\n');

const verdict = (fields: Partial<Verdict> = {}): Message => ({
  type: 'verdict',
  verdict: {
    color: 'green',
    passing: ['a'],
    failing: [],
    skipped: 0,
    unwritten: [],
    output: '',
    ...fields,
  },
  files: new Map([['src/life.test.ts', 'expect(1).toBe(2);']]),
});
const red = verdict({
  color: 'red',
  failing: [
    { name: 'adds', message: 'Not 2', file: 'src/life.test.ts', line: 1, diff: '- 2\n+ 1' },
  ],
});
const save: Message = { type: 'running', cause: 'save' };
const typeError: Message = {
  type: 'types',
  errors: [{ message: 'No name', file: 'src/life.ts', line: 3 }],
};
const failure = { sentence: 'Too slow.', pictures: [], timedOut: true } as const;
const slowLaw = { type: 'laws', laws: [{ name: 'still', status: 'failed', failure }] } as const;

test('a green after a green shows that the tests ran again', () => {
  expect(draw([verdict(), save, verdict()])[0]).toBe('GREEN 1 passed ping-pong on life, run 2');
});

test('the verdict, the turn, the first failure, the advice and the keys, in that order', () => {
  expect(text([red, typeError]).split('\n')).toEqual([
    'RED 1 failed, 1 passed ping-pong on life',
    'A has the keyboard: get back to green.',
    '✗ adds',
    'Not 2',
    'src/life.test.ts:1 expect(1).toBe(2);',
    '- 2',
    '+ 1',
    'Types:',
    'src/life.ts:3 No name',
    'q quit',
  ]);
});

test('a green lists the tests, and says to refactor', () => {
  expect(text([verdict({ passing: ['lives', 'dies'] })])).toMatch(/refactor.*\n✓ lives\n✓ dies\n/);
});

test('a constraint check that is still running does not look like clean code', () => {
  const options = { rules: { constraints: ['no-loops'] } };
  expect(text([verdict()], options)).toContain('Constraints: not checked yet');
  expect(text([verdict(), { type: 'constraints', violations: [] }], options)).toMatch(
    /^(?![^]*not checked)[^]*keeps them/,
  );
});

test("a new round's failure is shown, with the last round's recap below it until the first save", () => {
  const recap = {
    round: 'a',
    kata: 'life',
    templates: ['free'],
    began: 0,
    played: 1,
    timeline: [],
    reverts: 0,
    refactorings: 2,
    tests: [],
    questions: [],
  };
  const opened: Message[] = [
    { type: 'reset', recap, isUndo: false },
    { type: 'running', cause: 'start' },
    red,
  ];
  expect(text(opened)).toMatch(/✗ adds[^]*\+ 1\nThe last round[^]*Refactorings: 2/);
  expect(text([...opened, save, red])).not.toContain('Recap');
});

test('a rhythm that reverts has its rule on the first screen', () => {
  expect(text([], { rules: { rhythms: ['tcr'] } })).toContain('Rule: 2s after a red save');
});

test('a quick run leaves the last verdict up, and the next verdict drops the old advice', () => {
  expect(text([red, typeError, save], { now: 400 })).toMatch(/^RED/);
  expect(text([red, typeError, save], { now: 600 })).toMatch(/^RUNNING/);
  expect(text([red, typeError, save, verdict()], { now: 600 })).toMatch(/^GREEN(?![^]*Types)/);
});

test('a revert stays up through its own verdict, until the next save', () => {
  const reverted: Message[] = [
    { type: 'revert', files: ['src/life.ts'] },
    { type: 'running', cause: 'revert' },
    verdict(),
  ];
  expect(text(reverted, { now: minute })).toContain('REVERTED src/life.ts');
  expect(text([...reverted, save])).not.toContain('REVERTED');
});

test.each([
  [{ type: 'rotate' }, 'ROTATE', 20_000],
  [{ type: 'notice', message: '45m left', brief: true }, '45m left', 5000],
] as const)('%j goes away by itself', (message, words, after) => {
  expect(text([verdict(), message], { now: after - 1 })).toContain(words);
  expect(text([verdict(), message], { now: after })).not.toContain(words);
});

test('a save answers the end of a step, but not a rotation', () => {
  expect(text([verdict(), { type: 'ring' }])).toContain('STEP OVER');
  expect(text([verdict(), { type: 'ring' }, save])).not.toContain('STEP OVER');
  expect(text([verdict(), { type: 'rotate' }, save])).toContain('ROTATE');
});

test('a held verdict shows nothing of the last one', () => {
  expect(text([red, typeError, save, { type: 'held' }])).toMatch(
    /^ping-pong on life\nSAVED Green or red\?.*\nq quit$/,
  );
});

test('the output takes the place of the details, until its key or Enter is pressed', () => {
  const output: Message = { type: 'show-output' };
  expect(text([red, output])).toMatch(/^(?![^]*adds)[^]*The tests printed nothing/);
  expect(text([red, output, output])).toBe(text([red]));
  expect(text([red, output, { type: 'show-verdict' }])).toBe(text([red]));
});

test('a fault that is the verdict is not said twice', () => {
  const broken = verdict({ color: 'broken', breakage: { message: 'Damaged.' } });
  expect(text([broken, { type: 'notice', message: 'Damaged.' }]).match(/Damaged/g)).toHaveLength(1);
});

test('a reset says how to open the replay, and an undo does not', () => {
  const recap = {
    round: 'a',
    kata: 'life',
    templates: [],
    began: 0,
    played: 0,
    timeline: [],
    reverts: 0,
    tests: [],
    questions: [],
  };
  expect(text([{ type: 'reset', recap, isUndo: false }])).toContain('kata:replay');
  expect(text([{ type: 'reset', recap, isUndo: true }])).not.toContain('kata:replay');
});

test('tests to write are listed, with no warning', () => {
  const screen = text([verdict({ todo: ['a blinker turns'] })]);
  expect(screen).toMatch(/1 to write[^]*To write: a blinker turns/);
  expect(screen).not.toContain('did not run');
});

test('tests that did not run, and warnings, are on the screen, in the log and in the JSON', () => {
  const message = verdict({ skipped: 2, warnings: ['The pool was overruled.'] });
  const said = /2 tests did not run.*\n.*The pool was overruled/;
  expect(text([message])).toMatch(said);

  let printed = '';
  vi.spyOn(process.stdout, 'write').mockImplementation((chunk) =>
    Boolean((printed += String(chunk))),
  );
  vi.spyOn(console, 'log').mockImplementation((line) => void (printed += line));
  new LogDisplay().show(message, statusOf());
  expect(printed).toMatch(said);

  const json = (shown: Message) => {
    printed = '';
    jsonDisplay.show(shown, statusOf());
    return JSON.parse(printed);
  };
  expect(json(message)).toMatchObject({ skipped: 2, warnings: ['The pool was overruled.'] });
  expect(json(verdict({ warnings: [] }))).toEqual({
    type: 'verdict',
    color: 'green',
    passed: 1,
    failed: 0,
    turn: 'A',
  });
});

test('a law that ran out of time is never said to fail or to slip through', () => {
  const rules = { modes: ['counterexample'] };
  for (const shown of [
    text([verdict(), slowLaw]),
    text([verdict(), slowLaw], { rules }),
    text([verdict(), slowLaw, { type: 'show-counterexample' }], { rules }),
    verifyLines(slowLaw, 80).join('\n'),
  ]) {
    expect(shown).toContain('ran out of time');
    expect(shown).not.toMatch(/fails|failed|slips|✗/);
  }
});

test('whatever happens, the screen fits the terminal and ends in the keys', () => {
  const messages = fc.oneof(
    fc.constantFrom<Message>(
      red,
      save,
      typeError,
      slowLaw,
      { type: 'held' },
      { type: 'show-output' },
    ),
    fc.string({ size: 'large' }).map((output) => verdict({ output: output.replaceAll('a', '\n') })),
    fc.string({ size: 'large' }).map((message): Message => ({ type: 'notice', message })),
  );
  const sizes = fc.record({
    columns: fc.integer({ min: 20, max: 120 }),
    rows: fc.integer({ min: 4, max: 40 }),
  });
  fc.assert(
    fc.property(fc.array(messages), sizes, (all, size) => {
      const lines = draw(all, size);
      expect([lines.length, lines.at(-1)]).toEqual([size.rows, 'q quit']);
      expect(Math.max(...lines.map(({ length }) => length))).toBeLessThanOrEqual(size.columns);
    }),
  );
});
