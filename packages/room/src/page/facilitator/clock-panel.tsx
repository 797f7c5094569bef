import { extendBy, sharedKeys } from '../shared-keys.ts';
import { useCountdown } from '../use-countdown.ts';
import type { PanelProps } from './panel-props.ts';

export function ClockPanel({ view: { current }, send }: PanelProps) {
  const { kind, isBuilding, clock, showsTime, commands, minutes } = current;
  const countdown = useCountdown(current);
  const keys = sharedKeys(send, (view) => view.current);
  const restart = () =>
    void send({ type: 'restart-clock', slide: current.slide, endsAt: clock?.endsAt });

  if (!countdown || !clock) {
    return (
      <section class="panel">
        <h2>Clock</h2>
        <p class="time quiet">–:––</p>
        {['build', 'break', 'lunch'].includes(kind) ? (
          <button class="primary" onClick={restart}>
            Start the clock
          </button>
        ) : (
          <p class="quiet">
            A clock starts when you step forward to a break or to the build, which has {minutes}{' '}
            minutes.
          </p>
        )}
      </section>
    );
  }

  const { text, isUp, isPaused } = countdown;
  return (
    <section class="panel">
      <h2>Clock</h2>
      <p class="reading">
        <span class="time" role="timer">
          {text}
        </span>
        <span>{isUp ? 'Time’s up' : isPaused ? 'Paused' : `until ${clock.until}`}</span>
      </p>
      <div class="buttons">
        <button disabled={isUp} onClick={keys.p}>
          {isPaused ? 'Resume' : 'Pause'}
        </button>
        <button class="repeats" onClick={keys['+']}>
          5 more minutes
        </button>
        <button
          class="repeats"
          disabled={isUp}
          onClick={() => void send((view) => extendBy(-5, view.current))}
        >
          5 fewer
        </button>
        {isBuilding && (
          <button onClick={keys.c}>
            {showsTime ? 'Hide the time left' : 'Show the time left'}
          </button>
        )}
        <button
          onClick={() => {
            if (confirm('Start this clock again from the top?')) restart();
          }}
        >
          Restart…
        </button>
      </div>
      {isBuilding && !isUp && (
        <p class="quiet">
          {isPaused
            ? 'The wall asks pairs to pause their own clocks. When you resume, it gives the new deadline.'
            : 'Pairs type'}
          {!isPaused && <code>{commands.move ?? commands.open}</code>}
        </p>
      )}
    </section>
  );
}
