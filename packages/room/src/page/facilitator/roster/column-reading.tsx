import {
  labelOf,
  meanings,
  uses,
  type ColumnReading as Column,
  type Correction,
} from '@kata/retreat';

export type Correct = (corrections: readonly Correction[]) => void;

export function ColumnReading({ column, correct }: { column: Column; correct: Correct }) {
  const { heading, gives, isChosen, answers } = column;
  const options = gives && meanings[gives];
  const lines = answers.map(({ text, means, isChosen }) => (
    <Meaning key={text} {...{ heading, answer: text, means, isChosen, options, correct }} />
  ));
  return (
    <div class="column">
      <Meaning {...{ heading, means: gives, isChosen, options: uses, correct }} />
      {options && lines}
      {gives && !options && lines.length > 0 && (
        <details>
          <summary>Answers: {lines.length}</summary>
          {lines}
        </details>
      )}
    </div>
  );
}

interface MeaningProps extends Correction {
  readonly isChosen: boolean;
  /** Without any, the meaning is typed. */
  readonly options?: readonly string[];
  readonly correct: Correct;
}

/** A column or one of its answers, beside what it means. */
function Meaning({ heading, answer, means, isChosen, options, correct }: MeaningProps) {
  const text = answer === '' ? '(empty)' : (answer ?? heading);
  const label = answer === undefined ? heading : `${heading}: ${text}`;
  const change = (value?: string): void => correct([{ heading, answer, means: value }]);
  return (
    <p class={answer === undefined ? 'meaning' : 'meaning answer'}>
      <bdi>{text}</bdi>
      {isChosen && (
        <button aria-label={`Undo ${label}`} onClick={() => change()}>
          Undo
        </button>
      )}
      {options ? (
        <select
          aria-label={label}
          value={means ?? ''}
          onChange={(event) => change(event.currentTarget.value)}
        >
          {means === undefined && (
            <option value="" disabled>
              Not sure
            </option>
          )}
          {options.map((option) => (
            <option key={option} value={option}>
              {labelOf(option)}
            </option>
          ))}
        </select>
      ) : (
        // A `value` would wipe what is being typed whenever the view is refreshed.
        <input
          key={means}
          type="text"
          aria-label={label}
          placeholder="Not sure"
          defaultValue={means?.replace(/^(\d+\.\d\d)\d+$/, '$1')}
          onChange={(event) => change(event.currentTarget.value)}
        />
      )}
    </p>
  );
}
