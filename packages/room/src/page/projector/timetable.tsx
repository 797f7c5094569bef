import { useSay } from '../../components/say.tsx';
import { describeSlot, describeTime } from '../slide-names.ts';
import { Fit } from './fit.tsx';
import type { SlideProps } from './slide-props.ts';

export function Timetable({ view, from = 0 }: SlideProps & { from?: number }) {
  const say = useSay();
  return (
    <Fit largest={1.8} class="panel">
      <table class="timetable" aria-label={say('day.timetable')}>
        {view.timetable.slice(from).map((slot) => (
          <tr>
            <th scope="row">{describeTime(slot.time, say)}</th>
            <td>{describeSlot(slot, say)}</td>
          </tr>
        ))}
      </table>
    </Fit>
  );
}
