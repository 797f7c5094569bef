import type { Say } from '@kata/locale';
import type { FunctionComponent } from 'preact';
import type { ProjectorView } from '../../views/projector-view.ts';
import type { Countdown } from '../use-countdown.ts';

/** What a kata's `src/illustration/index.tsx` may export. */
interface Illustration {
  /** Stands beside the problem, and beside the rules' text. */
  readonly Figure?: FunctionComponent<{ say: Say }>;
  /** Shows the rules in place of their text. */
  readonly Rules?: FunctionComponent<{ say: Say }>;
}

/** By the name of their kata. */
export type Illustrations = ReadonlyMap<string, Illustration>;

export interface SlideProps {
  readonly view: ProjectorView;
  readonly countdown?: Countdown;
  readonly illustration?: Illustration;
}
