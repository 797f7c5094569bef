import { headedBy } from './headings.ts';
import { questionIn, readYesNo } from './yes-no.ts';

const laptop = /laptop|computer|notebook/i;
const need =
  /need|borrow|loan|without|you require|(we|us to) (provide|lend)|brauch|leih|besoin|necesit|potrzeb/i;
const negation = /\bno\b|not\b|n['’]t/i;
const having = /bring|have|own/i;
const choiceOfBoth = /(bring|have|own).*\b(or|and)\b|\b(or|but)\b.*(bring|have|own)/i;

const noAnswer = /^($|[-–—?]|(maybe|null|n\/a)\b)/i;
const machine = /^([1-9]|laptop|mac\w*|windows|linux|pc|thinkpad)(?!\p{L}| need)/iu;
const sentence = /^i\b.*?\b(need|borrow|have(?! to)|bring)\w*( no\b)?/i;

/** Whether someone brings a laptop. A yes says nothing unless the kit understands the question. */
export function readLaptop(answer: string, heading: string): boolean | undefined {
  if (headedBy('laptop', [{ heading }]).length === 0) return undefined;
  // "I have one" means the same under any question.
  const [said] = sentence.exec(answer) ?? [];
  if (said) return need.test(said) === negation.test(said);
  const isYes = noAnswer.test(answer) ? false : machine.test(answer) || readYesNo(answer);
  const isReversed = asksForLack(questionIn(heading, laptop));
  return isYes === undefined || isReversed === undefined ? undefined : isYes !== isReversed;
}

/** The words before "laptop" decide, as in "Will you bring a laptop with the tools you need?" */
function asksForLack(question: string): boolean | undefined {
  const hasLack = (text: string): boolean => need.test(text) || negation.test(text);
  if (!hasLack(question)) return false;
  if (choiceOfBoth.test(question)) return undefined;
  const [before = ''] = question.split(laptop);
  if (hasLack(before)) return true;
  if (having.test(before)) return false;
  return negation.test(question) ? undefined : true;
}
