import type { Say } from '@kata/locale';
import type { StepView } from '../view.ts';

/** More lines of a failure would push the diff off the screen. */
const linesShown = 7;

/** What failed in a step, and the constraints that it breaks. */
export function Findings({ step, say }: { step: StepView; say: Say }) {
  const { color, problem, violations } = step;
  const lines = `${problem?.message ?? ''}\n${problem?.diff ?? ''}`.split('\n').filter(Boolean);
  return (
    <div class="findings">
      {problem && (
        <section class={color}>
          <h3>
            {problem.name ? say('replay.fails', { test: problem.name }) : say('replay.problem')}
          </h3>
          <pre>
            <Place {...problem} />
            {lines.slice(0, linesShown).join('\n')}
          </pre>
          {lines.length > linesShown && (
            <details>
              <summary>{say('replay.more')}</summary>
              <pre>{lines.slice(linesShown).join('\n')}</pre>
            </details>
          )}
        </section>
      )}
      {violations.length > 0 && (
        <section class="broken">
          <h3>
            {say('replay.violations', {
              constraints: [...new Set(violations.map(({ constraint }) => constraint))],
            })}
          </h3>
          {violations.map((violation) => (
            <p>
              <Place {...violation} />
              {violation.message}
            </p>
          ))}
        </section>
      )}
    </div>
  );
}

const Place = ({ file, line }: { file?: string; line?: number }) =>
  file ? <code class="quiet">{[file, line].filter(Boolean).join(':')} </code> : null;
