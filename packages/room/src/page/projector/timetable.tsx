import { describeSlot } from '../slide-names.ts';
import { Fit } from './fit.tsx';
import type { SlideProps } from './slide-props.ts';

export const Timetable = ({ view, from = 0 }: SlideProps & { from?: number }) => (
  <Fit largest={1.8} class="panel">
    <table class="timetable" aria-label="Timetable">
      {view.timetable.slice(from).map((slot) => (
        <tr>
          <th scope="row">{slot.time}</th>
          <td>{describeSlot(slot)}</td>
        </tr>
      ))}
    </table>
  </Fit>
);
