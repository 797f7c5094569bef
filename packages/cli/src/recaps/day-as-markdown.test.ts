import type { RoundRecap } from '@kata/workbench';
import { expect, test } from 'vitest';
import { dayAsMarkdown } from './day-as-markdown.ts';
import { daysOf, onDay } from './days.ts';

const at = (hour: number, day = 16) => new Date(2030, 10, day, hour).getTime();

const recap = (own: Partial<RoundRecap>): RoundRecap => ({
  round: 'a',
  kata: 'life',
  templates: ['baby-steps'],
  began: at(9),
  played: 60_000,
  timeline: [{ color: 'green', length: 60_000 }],
  reverts: 0,
  tests: ['a test'],
  questions: [],
  ...own,
});

test('the day has its rounds, partners, rules, questions and notes', () => {
  const notes = '# Ideas\n\nSet<Cell> or `Map<Cell>`?';
  const recaps = [
    recap({ names: ['Ada', '*Grace*'], thresholds: 'step=2m', questions: ['Why?'], notes }),
    recap({ began: at(10), timeline: [], notes: 'From the retrospective.' }),
    recap({ began: at(11), templates: ['gone'] }),
  ];
  expect(dayAsMarkdown(recaps, [{ name: 'baby-steps', summary: 'Go small.' }]))
    .toBe(`# Coderetreat, 2030-11-16

## Round 1: baby-steps on life

1m from 09:00. Never red.

Partners: Ada, \\*Grace\\*

### Rules

- baby-steps: Go small.
- Limits: step=2m

### To talk about

- Why?

### Notes

> # Ideas
>
> Set\\<Cell> or \`Map<Cell>\`?

## Notes after round 1

> From the retrospective.

## Round 2: gone on life

1m from 11:00. Never red.

### Rules

- gone
`);
});

test('notes that stayed with the code are not repeated', () => {
  const recaps = ['One', 'One\nTwo', 'One\nTwo'].map((notes) => recap({ notes }));
  expect(dayAsMarkdown(recaps, []).match(/^> .*/gm)).toEqual(['> One', '> Two']);
});

test("a day runs from midnight to midnight on the laptop's clock", () => {
  const [early, late, next] = [at(0), at(23), at(0, 17)].map((began) => recap({ began }));
  const recaps = [next!, late!, early!];
  expect(daysOf(recaps)).toEqual(['2030-11-16', '2030-11-17']);
  expect([onDay(recaps), onDay(recaps, '2030-11-16')]).toEqual([[next], [early, late]]);
});
