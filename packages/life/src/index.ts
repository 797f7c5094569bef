// The classic form: small enough for a mob to read together.
export { conway } from './classic/conway.ts';
export { generations } from './classic/generations.ts';
export { Grid, type Size } from './classic/grid.ts';
export { render } from './classic/render.ts';

// Any pattern, under any two-state rule, for any number of generations.
export { readPattern } from './formats/read-pattern.ts';
export { writePattern, writePatternInSlices, type Format } from './formats/write-pattern.ts';
export { identify, identifyInSlices, type Identity } from './identify.ts';
export { LifeError } from './life-error.ts';
export { limits } from './limits.ts';
export { namedPattern, patternNames } from './named-patterns.ts';
export { Pattern } from './pattern.ts';
export type { View } from './quadtree/view.ts';
export { parseRule, type Rule } from './rule.ts';
export type { Box, Point } from './space.ts';
export { stepperNames, type StepOptions } from './steppers/steppers.ts';
export { World } from './world.ts';
