import { Grid } from '@kata/life';

/** A grid from a picture, with `O` for a live cell and spaces between the rows. */
export function gridOf(picture: string): Grid {
  const rows = picture.trim().split(/\s+/);
  const size = { rows: rows.length, columns: rows[0]?.length ?? 0 };
  return new Grid(size, (row, column) => rows[row]?.[column] === 'O');
}

interface Props {
  readonly grid: Grid;
  readonly label: string;
  /** Picks out the cell in the middle of a 3 by 3 grid. */
  readonly marksMiddle?: boolean;
}

export const Cells = ({ grid: { size, cells }, label, marksMiddle }: Props) => (
  <svg class="cells" viewBox={`0 0 ${size.columns} ${size.rows}`} role="img" aria-label={label}>
    {cells.map((line, y) =>
      line.map((isActive, x) => (
        <rect
          class={`${isActive ? 'alive' : 'dead'} ${marksMiddle && x === 1 && y === 1 ? 'middle' : ''}`}
          x={x + 0.07}
          y={y + 0.07}
          width={0.86}
          height={0.86}
          rx={0.2}
        />
      )),
    )}
  </svg>
);
