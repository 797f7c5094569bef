import { useState } from 'preact/hooks';
import type { RoundView } from '../../views/plan-view.ts';
import { Minutes } from './minutes.tsx';
import type { PanelProps } from './panel-props.ts';

export function RoundEditor({ view, send, round }: PanelProps & { round: RoundView }) {
  const { id, number, progress, templates, chosenTwist } = round;
  const place = view.entries.findIndex((entry) => entry.id === id);
  function addAfter(index: number, label: string) {
    const [after, before] = [view.entries[index], view.entries[index + 1]];
    return (
      after &&
      before?.progress === 'coming' && (
        <button
          onClick={() => void send({ type: 'add-round', after: after.id, before: before.id })}
        >
          {label}
        </button>
      )
    );
  }
  return (
    <>
      <h3>
        Round {number}
        {{ coming: '', running: ' is running', finished: ' is over' }[progress]}
      </h3>
      <div class="buttons">
        {progress === 'coming' && (
          <>
            <Minutes
              view={view}
              send={send}
              of={`round ${number}`}
              minutesIn={({ rounds }) => rounds.find((each) => each.id === id)?.minutes}
              actionFor={(minutes) => ({ type: 'minutes', round: id, minutes })}
            />
            <button onClick={() => void send({ type: 'drop-round', round: id })}>Drop it</button>
          </>
        )}
        {addAfter(place, 'New round after')}
        {view.entries[place + 1]?.id === 'lunch' && addAfter(place + 1, 'Add one after lunch')}
      </div>
      {progress !== 'finished' && (
        <>
          <TemplatePicker key={[id, ...templates].join()} view={view} send={send} round={round} />
          {chosenTwist && <TwistPicker view={view} send={send} round={round} />}
        </>
      )}
    </>
  );
}

function TemplatePicker({ view, send, round }: PanelProps & { round: RoundView }) {
  const [draft, setDraft] = useState(round.templates);
  const toggle = (name: string) =>
    setDraft(draft.includes(name) ? draft.filter((each) => each !== name) : [...draft, name]);
  const isChanged = draft.length > 0 && draft.join() !== round.templates.join();
  return (
    <>
      <button
        class="primary"
        disabled={!isChanged}
        onClick={() => void send({ type: 'templates', round: round.id, templates: draft })}
      >
        {isChanged ? `Change to ${draft.join(' + ')}` : 'Choose other templates below'}
      </button>
      <div class="chips" role="group" aria-label={`Templates for round ${round.number}`}>
        {view.templates.map(({ name, summary }) => (
          <button
            role="checkbox"
            aria-checked={draft.includes(name)}
            title={summary}
            onClick={() => toggle(name)}
          >
            {name}
          </button>
        ))}
      </div>
    </>
  );
}

const TwistPicker = ({
  send,
  round: { id, twist, twists, chosenTwist },
}: PanelProps & { round: RoundView }) => (
  <label class="buttons">
    Twist
    <select
      value={twist ?? ''}
      onChange={({ currentTarget }) =>
        void send({ type: 'twist', round: id, twist: currentTarget.value || null })
      }
    >
      <option value="">By chance{twist ? '' : `: ${chosenTwist ?? ''}`}</option>
      {twists.map((name) => (
        <option value={name}>{name}</option>
      ))}
    </select>
  </label>
);
