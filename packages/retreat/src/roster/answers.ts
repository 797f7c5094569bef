import { isAbout, keyOf, type Choice, type Use } from './choices.ts';
import type { Column } from './columns.ts';
import { readLaptop } from './laptop.ts';
import { tidyName } from './person.ts';
import { readStatus } from './status.ts';
import type { Row } from './table.ts';
import { isUnknown, readYears } from './years.ts';

export interface Answer {
  readonly text: string;
  /** One of the `meanings`, a number of years, a language or `unknown`. Left out where the kit is not sure. */
  readonly means?: string;
  readonly isChosen: boolean;
}

/** All that an answer can mean, in the columns that ask for a yes or a no. */
export const meanings: Partial<Record<Use, readonly [yes: string, no: string]>> = {
  status: ['coming', 'not-coming'],
  laptop: ['laptop', 'no-laptop'],
};

const maxLanguageLength = 30;

/** What the facilitator typed as a meaning, if an answer in such a column can have it. */
export function readMeaning(typed: string, use?: Use, heading = ''): string | undefined {
  if (use !== 'experience' && use !== 'language')
    return use && meanings[use]?.find((meaning) => meaning === keyOf(typed));
  const text = use === 'language' ? tidyName(typed).slice(0, maxLanguageLength) : typed;
  if (isUnknown(text)) return 'unknown';
  return use === 'language' ? text : readYears(text, heading)?.toString();
}

function guess(answer: string, { gives, heading, answers }: Column): string | undefined {
  if (gives !== 'status' && gives !== 'laptop') return readMeaning(answer, gives, heading);
  const isYes = (gives === 'status' ? readStatus : readLaptop)(answer, heading, answers);
  return isYes === undefined ? undefined : meanings[gives]?.[isYes ? 0 : 1];
}

/** Says what a row's answer in this column means. Two spellings of an answer give one object. */
export function answerReader(column: Column, choices: readonly Choice[]): (row: Row) => Answer {
  const answers = new Map<string, Answer>();
  function read(text: string): Answer {
    const choice = choices.find((each) => isAbout(each, column.heading, text));
    const chosen = choice && readMeaning(choice.means, column.gives);
    return { text, means: chosen ?? guess(text, column), isChosen: chosen !== undefined };
  }
  return ({ cells }) => {
    const text = cells[column.at] ?? '';
    const answer = answers.get(keyOf(text)) ?? read(text);
    answers.set(keyOf(text), answer);
    return answer;
  };
}
