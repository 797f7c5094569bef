import { useLayoutEffect, useRef } from 'preact/hooks';
import type { Moment } from '../moments.ts';
import type { StepView } from '../view.ts';
import { Diffs } from './diffs.tsx';
import { Findings } from './findings.tsx';
import { factOf, kindOf, type Wording } from './wording.ts';

interface Props {
  readonly step: StepView;
  readonly index: number;
  readonly count: number;
  readonly moments: readonly Moment[];
  readonly wording: Wording;
}

export function Step({ step, index, count, moments, wording }: Props) {
  const { say, span } = wording;
  const { turn, cause, diffs } = step;
  const kind = kindOf(step);
  const main = useRef<HTMLElement>(null);
  // With the focus here, the up and down keys scroll a long step.
  useLayoutEffect(() => {
    main.current?.scrollTo(0, 0);
    if (document.activeElement === document.body) main.current?.focus();
  }, [index]);

  return (
    <main ref={main} tabIndex={0}>
      <div class="headline" aria-live="polite" aria-atomic="true">
        <h2 class={kind}>{say(`replay.kind.${kind}`)}</h2>
        <p>
          {cause !== 'save' && say(`replay.cause.${cause}`)}
          {turn && say('replay.typed', { name: turn })}{' '}
          {step.isRefactoring && say('replay.refactoring')}
        </p>
        <p class="quiet">
          {say('replay.position', { number: index + 1, count, time: span(step.played) })}
        </p>
      </div>
      {moments.map((moment) => (
        <p class="moment">
          {factOf(moment, wording)} <strong>{say(`replay.${moment.kind}.question`)}</strong>
        </p>
      ))}
      <Findings {...{ step, say }} />
      {diffs ? <Diffs {...{ diffs, say }} /> : <p>{say('replay.no-history')}</p>}
    </main>
  );
}
