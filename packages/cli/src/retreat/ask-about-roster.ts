import { labelOf, typeTarget, type Correction, type Question } from '@kata/retreat';
import { BadInput } from '@kata/store';
import { asLines, asText } from '../terminal/as-text.ts';
import { isTerminal } from '../terminal/is-terminal.ts';

/** Asks the first of the open questions, since its answer may settle the others. */
export async function askAboutRoster(questions: readonly Question[]): Promise<Correction[]> {
  const [question] = questions;
  if (!question) return [];
  if (!process.stdin.isTTY || !isTerminal(process.stderr))
    throw new BadInput(howToAnswer(questions));

  const { heading, answer, options } = question;
  const message = asLines(question.text).join('\n');
  if (heading === undefined) return askForNames(message, options);
  if (options.length === 0) return [{ heading, answer, means: await askForYears(message) }];
  const menu = options.map((value) => ({ value, label: labelOf(value) }));
  if (answer === undefined) return [{ heading, means: await choose(message, menu) }];
  const ignore = { value: 'nothing', label: 'Do not read this column' };
  const means = await choose(message, [...menu, ignore]);
  return [means === ignore.value ? { heading, means } : { heading, answer, means }];
}

async function askForNames(message: string, headings: readonly string[]): Promise<Correction[]> {
  const menu = headings.map((value) => ({ value, label: asText(value) }));
  const name = await choose(message, menu);
  const lastName = await choose('Does another column have the last names?', [
    { value: '', label: 'No' },
    ...menu.filter(({ value }) => value !== name),
  ]);
  const last = lastName === '' ? [] : [{ heading: lastName, means: 'last-name' }];
  return [{ heading: name, means: 'name' }, ...last];
}

async function choose(
  message: string,
  options: { value: string; label: string }[],
): Promise<string> {
  const { select } = await import('@clack/prompts');
  return unlessCanceled(await select({ message, options, maxItems: 14, output: process.stderr }));
}

async function askForYears(message: string): Promise<string> {
  const { text } = await import('@clack/prompts');
  const years = await text({
    message: `${message} Enter alone leaves it unknown.`,
    defaultValue: 'unknown',
    validate: (typed = '') => (/^(\d\d?([.,]\d+)?)?$/.test(typed) ? undefined : 'Write a number.'),
    output: process.stderr,
  });
  return unlessCanceled(years);
}

function unlessCanceled(answer: string | symbol): string {
  if (typeof answer === 'symbol') throw new BadInput('No groups were drawn.');
  return answer;
}

const maxShown = 10;

function howToAnswer(questions: readonly Question[]): string {
  const more = questions.length - maxShown;
  return [
    ...questions.slice(0, maxShown).flatMap((each) => [each.text, ...flagsFor(each)]),
    ...(more > 0 ? [`${more} more questions follow these.`] : []),
    'Add your answers to the command, or run it in a terminal, which asks. They are remembered.',
  ].join('\n');
}

function flagsFor({ heading, answer, options }: Question): string[] {
  if (heading === undefined) {
    return [
      '  --read "COLUMN=name", and if last names have a column, --read "COLUMN=last-name"',
      `  The columns are: ${options.map((each) => typeTarget({ heading: each })).join('; ')}`,
    ];
  }
  const flag = (means: string): string => `--read "${typeTarget({ heading, answer })}=${means}"`;
  if (answer === undefined)
    return [`  ${flag('status')} or ${flag('nothing')}. It can give: ${options.join(', ')}.`];
  return [`  ${(options.length > 0 ? options : ['YEARS', 'unknown']).map(flag).join(' or ')}`];
}
