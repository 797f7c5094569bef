import type { View } from '../view.ts';
import { kindOf, type Wording } from './wording.ts';

interface Props {
  readonly view: View;
  readonly index: number;
  readonly wording: Wording;
  readonly onPick: (index: number) => void;
}

/** The round over time. A step is as wide as it lasted, and its height tells its color too. */
export function Strip({ view: { steps, moments, played }, index, wording, onPick }: Props) {
  const { say, span } = wording;
  return (
    <div class="timeline">
      <div
        class="strip"
        style={{ '--count': steps.length }}
        role="slider"
        tabIndex={0}
        aria-label={say('replay.strip')}
        aria-valuemin={1}
        aria-valuemax={steps.length}
        aria-valuenow={index + 1}
      >
        {steps.map((step, at) => (
          <span
            class={`${step.color ?? ''} ${at === index ? 'current' : ''}`}
            style={{ flexGrow: 1 + (steps[at + 1]?.played ?? played) - step.played }}
            onClick={() => onPick(at)}
          >
            {step.cause !== 'save' && <span class={step.cause} />}
            <i>
              {moments.map((each, number) => each.step === at && <b class="badge">{number + 1}</b>)}
            </i>
          </span>
        ))}
      </div>
      <p class="legend quiet">
        {[...new Set(steps.flatMap((step) => [kindOf(step), step.color ?? kindOf(step)]))]
          .sort()
          .map((kind) => (
            <span class={kind}>{say(`replay.kind.${kind}`)}</span>
          ))}
        <time>{span(played)}</time>
      </p>
    </div>
  );
}
