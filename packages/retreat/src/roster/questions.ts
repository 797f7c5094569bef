import { meanings, type Answer } from './answers.ts';
import { isName, uses, type Use } from './choices.ts';
import { quote, type Table } from './table.ts';

export interface ColumnReading {
  readonly heading: string;
  /** Left out where the kit is not sure. */
  readonly gives?: Use;
  readonly isChosen: boolean;
  /** Sorted, so that their order does not tell whose they are. None of a name or an unread column. */
  readonly answers: readonly Answer[];
}

/** What the kit must be told. One without a `heading` asks which columns have the names. */
export interface Question {
  readonly text: string;
  readonly heading?: string;
  readonly answer?: string;
  /** What it may mean. None, where that is a number of years. */
  readonly options: readonly string[];
}

export const questionAboutNames = ({ sheet, headings }: Table, fault?: string): Question => ({
  text: `${fault ? `${fault}\n` : ''}Which column of ${sheet.name} has the names?`,
  options: headings,
});

export function questionsAbout({ heading, gives, answers }: ColumnReading): Question[] {
  if (!gives) {
    const some = answers.slice(0, 4).map(({ text }) => describeAnswer(text));
    const text = `The column ${quote(heading)} may say who comes: it has ${some.join(', ')}. What does it give?`;
    return [{ text, heading, options: uses.filter((use) => !isName(use)) }];
  }
  const options = meanings[gives] ?? [];

  return answers
    .filter(({ means }) => means === undefined)
    .map(({ text: answer }) => ({
      text: `${gives === 'experience' ? 'How many years is' : 'What is meant by'} ${describeAnswer(answer)} in the column ${quote(heading)}?`,
      heading,
      answer,
      options,
    }));
}

const describeAnswer = (text: string): string => (text === '' ? 'an empty cell' : quote(text));
