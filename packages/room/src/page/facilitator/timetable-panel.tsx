import { useState } from 'preact/hooks';
import type { Difference } from '../../views/plan-view.ts';
import { describeSlot } from '../slide-names.ts';
import { Minutes } from './minutes.tsx';
import type { PanelProps } from './panel-props.ts';
import { RoundEditor } from './round-editor.tsx';

export function TimetablePanel({ view, send }: PanelProps) {
  const { rounds, timetable, lunch, forecast, minutesBehind, differences } = view;
  const upcoming = rounds.find(({ progress }) => progress === 'coming') ?? rounds.at(-1);
  // A choice holds until the day comes to the next round.
  const [choice, setChoice] = useState<{ id: string; madeIn: string }>();
  const { roundId } = view.current.current;
  const chosen =
    rounds.find(({ id }) => id === choice?.id && choice.madeIn === roundId) ?? upcoming;
  return (
    <section class="panel">
      <h2>Timetable</h2>
      <p class={`forecast ${minutesBehind > 0 ? 'remark' : ''}`}>{forecast}</p>
      <div class="rounds">
        {timetable.map(({ time, kind, round: id }, row) => {
          const round = rounds.find((each) => each.id === id);
          const isNow = row === view.current.timetableRow && 'time';
          return round ? (
            <button
              aria-pressed={round === chosen}
              aria-current={isNow}
              onClick={() => setChoice({ id: round.id, madeIn: roundId })}
            >
              <span>{time}</span>
              <span>
                <strong>{round.number}</strong> {round.templates.join(' + ')}{' '}
              </span>
              {round.isChanged && <mark>changed</mark>}
            </button>
          ) : (
            <p aria-current={isNow}>
              <span>{time}</span>
              <span class="row">
                <span>{describeSlot({ kind })}</span>
                {kind === 'lunch' && lunch?.progress === 'coming' && (
                  <Minutes
                    of="lunch"
                    view={view}
                    send={send}
                    minutesIn={(latest) => latest.lunch?.minutes}
                    actionFor={(minutes) => ({ type: 'lunch', minutes })}
                  />
                )}
              </span>
            </p>
          );
        })}
      </div>
      {chosen && <RoundEditor view={view} send={send} round={chosen} />}
      {/* These come and go, so they stand below the buttons that cause them. */}
      {differences.map((difference) => (
        <p class="row remark">
          <span>{describe(difference)}</span>
          <button onClick={() => void send({ type: 'restore-round', round: difference.id })}>
            Use the plan
          </button>
        </p>
      ))}
      {lunch?.progress === 'coming' && lunch.minutes !== lunch.planned && (
        <p class="row remark">
          <span>Lunch: the plan says {lunch.planned} min.</span>
          <button onClick={() => void send({ type: 'lunch' })}>Use the plan</button>
        </p>
      )}
    </section>
  );
}

function describe({ number: round, planned }: Difference): string {
  if (!round) return `Dropped: ${planned ?? ''}.`;
  return planned ? `Round ${round}: the plan says ${planned}.` : `Round ${round} was added.`;
}
