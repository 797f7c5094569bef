export { Board } from './board/board.ts';
export { shapes } from './board/classic-shapes.ts';
export { Move, type FromTo } from './board/move.ts';
export type { Shape } from './board/shape.ts';
export { readDrawing } from './drawing/read-drawing.ts';
/** @public Only the docs use it. */
export type { Work } from './grouped/work.ts';
export { PegsError } from './pegs-error.ts';
export type { Hint } from './search/hint.ts';
export type { Goal, Progress, Search, Share } from './search/search.ts';
export { census, count, helpWith, hint, solve, stepwise } from './search/searches.ts';
export type { Solution } from './search/solve.ts';
export { TooLarge } from './search/too-large.ts';
