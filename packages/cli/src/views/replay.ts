import { hint } from '../terminal/hint.ts';

export const replayLine = (): string =>
  `To step through the round together: ${hint('kata:replay')}`;
