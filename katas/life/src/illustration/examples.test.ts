import { conway } from '@kata/life';
import { english } from '@kata/locale';
import { expect, test } from 'vitest';
import { gunFrames, lifeExamples } from './examples.ts';

const { messages } = english;

test('each picture shows the rule that is written under it', () => {
  const told = lifeExamples.map(({ name, before, lives }) => {
    const neighbors = before.cells.flat().toSpliced(4, 1).filter(Boolean).length;
    return [messages[`life.${name}.rule`], before.isActive(1, 1), neighbors, lives];
  });
  expect(told).toEqual([
    ['A live cell with fewer than two live neighbors **dies**.', true, 1, false],
    ['A live cell with two or three live neighbors **survives**.', true, 2, true],
    ['A live cell with more than three live neighbors **dies**.', true, 4, false],
    ['A dead cell with exactly three live neighbors **is born**.', false, 3, true],
    ['A dead cell with any other number of live neighbors **stays dead**.', false, 2, false],
  ]);
});

test("the gun's last frame leads back to its first", () => {
  const frames = gunFrames();
  const awayFromTheEdge = ({ cells }) => cells.slice(0, -1).map((row) => row.slice(0, -1));
  expect(awayFromTheEdge(frames.at(-1).map(conway))).toEqual(awayFromTheEdge(frames[0]));
  expect(new Set(frames.map(({ cells }) => cells.join())).size).toBe(30);
});
