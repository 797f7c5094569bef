import { RetreatError } from '../retreat-error.ts';
import { keyOf, type Correction, type RosterChoices } from './choices.ts';
import { columnsOf } from './correct.ts';
import { quote, type Sheet } from './table.ts';

/** `HEADING` or `HEADING:ANSWER`, without the characters that a shell acts on inside double quotes. */
export const typeTarget = ({ heading, answer }: Correction): string =>
  (answer === undefined ? heading : `${heading}:${answer}`).replace(/["“”„$`\\!%\s]/g, ' ');

/** Reads `HEADING=MEANING` or `HEADING:ANSWER=MEANING`. With no meaning, it takes a choice back. */
export function parseCorrection(
  text: string,
  sheets: readonly Sheet[],
  forms: RosterChoices,
): Correction {
  const [, typed, means] = /^(.+)=([^=]*)$/s.exec(text) ?? [];
  if (typed === undefined)
    throw new RetreatError(`${quote(text)} is neither COLUMN=MEANING nor COLUMN:ANSWER=MEANING.`);

  const key = (target: Correction): string => keyOf(typeTarget(target)).replace(/ ?: ?/g, ':');
  const wanted = key({ heading: typed });
  const columns = columnsOf(sheets, forms).filter(({ heading }) =>
    wanted.startsWith(key({ heading })),
  );
  const target = [
    ...columns.map(({ heading }) => ({ heading })),
    ...columns.flatMap(({ heading, answers }) => answers.map((answer) => ({ heading, answer }))),
  ].find((each) => key(each) === wanted);
  // What is not in the roster is passed on as it was typed, for `correct` to say what is missing.
  const [heading = '', answer] = typed.split(/:(.*)/s);
  return { ...(target ?? { heading, answer }), means: means?.trim() || undefined };
}
