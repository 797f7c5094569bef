import type { PanelProps } from './panel-props.ts';

/** What the kit cannot tell from an edit of the roster or the plan. */
export const Questions = ({ view, send }: PanelProps) => (
  <>
    {view.planQuestion && <WhichRound view={view} send={send} />}
    {view.nameQuestions.map(({ guest, name, formerName, isAbsent }) => (
      <div class="question" role="group" aria-label={`Is ${name} ${formerName}?`} key={guest}>
        <p>
          <bdi>{formerName}</bdi> has gone from the roster, and <bdi>{name}</bdi> is new. Are they
          the same person?
          {isAbsent && ' Until you answer, they count as absent.'}
        </p>
        <button onClick={() => void send({ type: 'same-person', guest, isSame: true })}>
          Yes, the same person
        </button>
        <button onClick={() => void send({ type: 'same-person', guest, isSame: false })}>
          No, someone else
        </button>
      </div>
    ))}
  </>
);

function WhichRound({ view: { planQuestion }, send }: PanelProps) {
  if (!planQuestion) return null;
  const { round, number, planned, hasBegun, choices } = planQuestion;
  const answer = (line: string | null) => () => void send({ type: 'same-round', round, as: line });
  return (
    <div class="question" role="group" aria-label="Which round is it now?">
      <p>
        The plan was edited, and it is not clear what became of{' '}
        {number ? `round ${number}` : 'the dropped round'} ({planned}). Which round is it now? Until
        you answer, the day keeps its old rounds.
      </p>
      {choices.map((choice) => (
        <button onClick={answer(choice.line)}>
          Round {choice.number}: {choice.planned}
        </button>
      ))}
      {!hasBegun && <button onClick={answer(null)}>None, I deleted it</button>}
    </div>
  );
}
