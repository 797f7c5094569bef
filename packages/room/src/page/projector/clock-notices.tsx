import { Said, useSay } from '../../components/say.tsx';
import { describeTime } from '../slide-names.ts';
import { Command } from './command.tsx';
import type { SlideProps } from './slide-props.ts';

/** The time left, where the room is meant to see it: when asked for, or in a break that is out of sight. */
export function TimeLeft({ view, countdown }: SlideProps) {
  const say = useSay();
  const { isBuilding, showsTime, lookedAt } = view;
  if (!countdown || !(isBuilding ? showsTime : lookedAt !== undefined)) return null;
  return (
    <p class="badge" role="timer">
      {say(!isBuilding && countdown.isPaused ? 'clock.left-paused' : 'clock.left', {
        time: countdown.text,
      })}
    </p>
  );
}

/** What pairs must do about their own clocks, on whichever slide is shown. */
export function ClockNotice({ view: { isBuilding, commands, clock }, countdown }: SlideProps) {
  const say = useSay();
  if (!isBuilding || !clock || !countdown || countdown.isUp) return null;
  if (countdown.isPaused)
    return (
      <p class="command new">
        <strong>{say('clock.paused')}</strong>
        <span>
          <Said id="clock.pause-yours" />
        </span>
      </p>
    );
  const label = say('command.moved', { time: describeTime(clock.until, say) });
  return commands.move ? <Command isNew label={label} text={commands.move} /> : null;
}
