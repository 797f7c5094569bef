import { labelOf, type Question } from '@kata/retreat';
import type { Correct } from './column-reading.tsx';

interface Props {
  readonly question: Question;
  readonly correct: Correct;
}

const maxShown = 4;

export function RosterQuestions({
  questions,
  correct,
}: {
  questions: readonly Question[];
  correct: Correct;
}) {
  return (
    <>
      {questions.slice(0, maxShown).map((question) => {
        const { heading, text, options } = question;
        const Reply = heading === undefined ? Names : options.length > 0 ? Options : Years;
        return (
          <div key={text} class="question about-roster" role="group" aria-label={text}>
            <p>{text}</p>
            <Reply question={question} correct={correct} />
          </div>
        );
      })}
    </>
  );
}

function Options({ question: { heading = '', answer, options }, correct }: Props) {
  return (
    <div class="buttons">
      {options.map((means) => (
        <button onClick={() => correct([{ heading, answer, means }])}>{labelOf(means)}</button>
      ))}
    </div>
  );
}

function Years({ question: { heading = '', answer }, correct }: Props) {
  return (
    <form
      class="buttons"
      onSubmit={withFields((field) => correct([{ heading, answer, means: field('years') }]))}
    >
      <input type="text" name="years" aria-label="Years" placeholder="Years, or empty if unknown" />
      <button>Save</button>
    </form>
  );
}

function Names({ question: { options }, correct }: Props) {
  const columns = options.map((heading) => <option value={heading}>{heading}</option>);
  function save(field: (name: string) => string): void {
    const chosen = ['last-name', 'name'].map((means) => ({ heading: field(means), means }));
    correct(chosen.filter(({ heading }) => heading !== ''));
  }
  return (
    <form class="buttons" onSubmit={withFields(save)}>
      <select name="name" aria-label="The column of names" required>
        <option value="">Name, or first name…</option>
        {columns}
      </select>
      <select name="last-name" aria-label="The column of last names">
        <option value="">No column of last names</option>
        {columns}
      </select>
      <button>Save</button>
    </form>
  );
}

const withFields =
  (submit: (field: (name: string) => string) => void) =>
  (event: SubmitEvent & { currentTarget: HTMLFormElement }): void => {
    event.preventDefault();
    const data = new FormData(event.currentTarget);
    submit((name) => data.get(name) as string);
  };
