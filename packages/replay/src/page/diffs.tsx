import type { Say } from '@kata/locale';
import type { Line } from '../diff.ts';
import type { ShownDiff } from '../view.ts';
import { highlight } from './highlight.ts';

/** Tests on one side, and production code on the other. */
export function Diffs({ diffs, say }: { diffs: readonly ShownDiff[]; say: Say }) {
  return (
    <div class="diffs">
      {(['test', 'production', 'other'] as const).map((part) => {
        const files = diffs.filter((diff) => diff.part === part);
        if (part === 'other' && files.length === 0) return null;
        return (
          <section class={`${part} ${files.length === 0 ? 'unchanged' : ''}`}>
            <h3>{say(`replay.part.${part}`)}</h3>
            {files.length === 0 && <p class="quiet">{say('replay.unchanged')}</p>}
            {files.map(({ file, hunks, leftOut }) => (
              <article>
                <h4>{file}</h4>
                {hunks.map((lines) => (
                  <Hunk {...{ file, lines }} />
                ))}
                {leftOut > 0 && <p class="quiet">{say('replay.left-out', { count: leftOut })}</p>}
              </article>
            ))}
          </section>
        );
      })}
    </div>
  );
}

const tags = { '+': 'ins', '-': 'del', ' ': 'span' } as const;

function Hunk({ file, lines }: { file: string; lines: readonly Line[] }) {
  // The old lines and the new are each code, but not the two mixed.
  const [before, after] = ['+', '-'].map((without) => {
    const side = lines.filter(([sign]) => sign !== without);
    const highlighted = highlight(file, side.map(([, , text]) => text).join('\n'));
    return new Map(side.map((line, index) => [line, highlighted[index]]));
  });
  return (
    <pre>
      {lines.map((line) => {
        const [sign, number] = line;
        const Tag = tags[sign];
        return (
          <Tag class="line" data-number={number} data-sign={sign}>
            <code>
              {(after?.get(line) ?? before?.get(line))?.map(({ type, text }) => (
                <span class={type && `is-${type}`}>{text}</span>
              ))}
            </code>
          </Tag>
        );
      })}
    </pre>
  );
}
