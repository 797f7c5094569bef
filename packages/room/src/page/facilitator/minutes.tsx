import type { Action } from '@kata/retreat';
import type { FacilitatorView } from '../../views/facilitator-view.ts';
import type { PanelProps } from './panel-props.ts';

interface Props extends PanelProps {
  /** Such as `lunch`. */
  readonly of: string;
  readonly minutesIn: (view: FacilitatorView) => number | undefined;
  readonly actionFor: (minutes: number) => Action;
}

const [step, most] = [5, 600];

export function Minutes({ view, send, of, minutesIn, actionFor }: Props) {
  const minutes = minutesIn(view) ?? 0;
  const changeBy = (change: number) => () =>
    void send((latest) => {
      const before = minutesIn(latest) ?? minutes;
      return actionFor(before + change > 0 ? Math.min(before + change, most) : before);
    });
  return (
    <span class="minutes repeats">
      <button
        aria-label={`−${step} minutes for ${of}`}
        disabled={minutes <= step}
        onClick={changeBy(-step)}
      >
        −{step}
      </button>
      <span>{minutes} min</span>
      <button aria-label={`+${step} minutes for ${of}`} onClick={changeBy(step)}>
        +{step}
      </button>
    </span>
  );
}
