import { Glider } from '../../components/glider.tsx';
import { sharedKeys } from '../shared-keys.ts';
import { describeSlide } from '../slide-names.ts';
import { useKeys } from '../use-keys.ts';
import type { PanelProps } from './panel-props.ts';

export function Header({ view, send }: PanelProps) {
  const { projector, agenda, undo, people } = view;
  const keys = sharedKeys(send, (latest) => latest.projector);
  useKeys({ ...keys, Escape: () => void send({ type: 'look' }) });
  const next = agenda[agenda.findIndex(({ id }) => id === projector.slide) + 1];
  const isLooking = projector.lookedAt !== undefined;
  const nextName = next && describeSlide(next).replace(`Round ${projector.round}: `, '');

  function startOver() {
    const typed = people.filter(({ isTyped }) => isTyped).map(({ name }) => name);
    const names =
      typed.length > 0 ? ` It also removes the names typed here: ${typed.join(', ')}.` : '';
    if (confirm(`Forget today’s groups, clocks, absences and changes to the plan?${names}`))
      void send({ type: 'new-day' });
  }
  return (
    <header>
      <Glider />
      <h1>{describeSlide(projector.current)}</h1>
      <button
        class="undo repeats"
        title={undo?.label}
        disabled={!undo}
        onClick={() => void send((latest) => ({ type: 'undo', step: latest.undo?.id ?? '' }))}
      >
        Undo {undo?.label}
      </button>
      <button onClick={startOver}>New day…</button>
      <SlideList view={view} send={send} type="look" label="Show a screen" />
      <SlideList view={view} send={send} type="go" label="Go to a screen" />
      <button class="repeats" onClick={keys.ArrowLeft}>
        ← Back
      </button>
      <button class="primary repeats" disabled={!next && !isLooking} onClick={keys.ArrowRight}>
        {isLooking ? 'Next →' : nextName ? `Next: ${nextName} →` : 'The end'}
      </button>
      {isLooking && <LookNotice view={view} send={send} />}
    </header>
  );
}

function SlideList(props: PanelProps & { type: 'look' | 'go'; label: string }) {
  const { view, send, type, label } = props;
  return (
    <label class="slides">
      {type === 'look' ? 'Only show' : 'Move the day to'}
      <select
        aria-label={label}
        value={type === 'look' ? view.projector.slide : view.current.slide}
        onChange={({ currentTarget }) => {
          void send({ type, slide: currentTarget.value });
          // Or the arrow keys would go on to walk this list, and not the day.
          currentTarget.blur();
        }}
      >
        {[...view.agenda, ...(type === 'look' ? view.pages : [])].map((slide) => (
          <option value={slide.id}>{describeSlide(slide)}</option>
        ))}
      </select>
    </label>
  );
}

const LookNotice = ({ view: { projector }, send }: PanelProps) => (
  <p class="looking buttons" role="status">
    <span>
      The wall shows <strong>{describeSlide(projector)}</strong>. The day is still at{' '}
      <strong>{describeSlide(projector.current)}</strong>
      {projector.clock ? ', with its clock.' : '.'}
    </span>
    <button onClick={() => void send({ type: 'look' })}>Return the wall there</button>
  </p>
);
