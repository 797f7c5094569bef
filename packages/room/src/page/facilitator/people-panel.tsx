import type { PersonView } from '../../views/people-view.ts';
import type { PanelProps } from './panel-props.ts';
import { WalkInForm } from './walk-in-form.tsx';

export function PeoplePanel({ view: { people, leftOut }, send }: PanelProps) {
  const typed = people.filter(({ isTyped }) => isTyped);
  return (
    <section class="panel">
      <h2>
        Here: {people.filter(({ isPresent }) => isPresent).length} of {people.length}
      </h2>
      <WalkInForm send={send} />
      <p class="quiet">
        {people.length > 0
          ? 'Choose a name to mark absent, or back.'
          : 'Add names above, or drop a roster on this page.'}
      </p>
      <div class="chips people">
        {people.map(({ id, name, isPresent }) => (
          <button
            key={id}
            role="checkbox"
            aria-checked={isPresent}
            onClick={() => void send({ type: 'presence', guest: id, isPresent: !isPresent })}
          >
            {name}
          </button>
        ))}
      </div>
      {typed.length > 0 && <h3>Added here</h3>}
      {typed.map((person) => (
        <TypedPerson key={person.id} person={person} send={send} />
      ))}
      {leftOut.length > 0 && <h3>Left out of the roster</h3>}
      {leftOut.map(({ row, name, reason, canSeat }) => (
        <p class="row">
          <span>
            Row {row}
            {name && ', '}
            <bdi>{name}</bdi>: {reason}.
          </span>
          {canSeat && (
            <button
              aria-label={`Seat ${name}`}
              onClick={() => void send({ type: 'walk-in', names: name })}
            >
              Seat
            </button>
          )}
        </p>
      ))}
    </section>
  );
}

function TypedPerson({
  person: { id: guest, name, hasLaptop },
  send,
}: Pick<PanelProps, 'send'> & { person: PersonView }) {
  function rename() {
    const to = prompt('Correct the name:', name);
    if (to !== null) void send({ type: 'rename', guest, to });
  }
  return (
    <p class="row chips">
      <bdi>{name}</bdi>
      <button
        role="checkbox"
        aria-label={`Laptop: ${name}`}
        aria-checked={hasLaptop === true}
        onClick={() => void send({ type: 'laptop', guest, hasLaptop: !hasLaptop })}
      >
        Laptop
      </button>
      <button aria-label={`Rename ${name}`} onClick={rename}>
        Rename…
      </button>
      <button aria-label={`Remove ${name}`} onClick={() => void send({ type: 'remove', guest })}>
        Remove
      </button>
    </p>
  );
}
