import type { RosterInUse } from '../../../day/change-roster.ts';
import { ColumnReading, type Correct } from './column-reading.tsx';
import { FileChooser } from './file-chooser.tsx';

interface Props {
  readonly roster?: RosterInUse;
  readonly correct: Correct;
  readonly choose: (file: File) => void;
}

/** How the roster was read. Each part of that can be corrected. */
export function RosterPanel({ roster, correct, choose }: Props) {
  const { columns = [], firstLine } = roster?.reading ?? {};
  const others = columns.filter(({ gives, isChosen }) => gives === 'nothing' && !isChosen);
  const missing = ['status', 'laptop', 'experience', 'language'].filter(
    (use) => !columns.some(({ gives }) => gives === use),
  );
  return (
    <section class="panel roster" aria-label="Roster">
      <h2>
        Roster
        {roster && (
          <>
            : <bdi>{roster.name}</bdi>
          </>
        )}
      </h2>
      <FileChooser choose={choose} />
      {roster?.isCopy && (
        <p class="quiet">The kit reads a copy. After an edit, choose the file again.</p>
      )}
      {firstLine !== undefined && (
        <p class="row">
          <span>
            One name on each line, from “<bdi>{firstLine}</bdi>” on.
          </span>
          <button onClick={() => correct([{ heading: firstLine, means: 'name' }])}>
            That is a heading
          </button>
        </p>
      )}
      {columns
        .filter((column) => !others.includes(column))
        .map((column) => (
          <ColumnReading key={column.heading} column={column} correct={correct} />
        ))}
      {columns.length > 0 && missing.length > 0 && (
        <p class="quiet">No column gives: {missing.join(', ')}.</p>
      )}
      {others.length > 0 && (
        <details>
          <summary>Columns that are not read: {others.length}</summary>
          {others.map((column) => (
            <ColumnReading key={column.heading} column={column} correct={correct} />
          ))}
        </details>
      )}
    </section>
  );
}
