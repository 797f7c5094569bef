import { headedBy } from './headings.ts';
import { questionIn, readYesNo } from './yes-no.ts';

const lack = /need|borrow|loan|without|\bno\b|\bnot\b|n['’]t|brauch|leih|besoin|necesit|potrzeb/i;
const choiceOfBoth = /(bring|have|own).*\b(or|and)\b/i;

const noAnswer = /^($|[-–—?]|(maybe|null|n\/a)\b)/i;
const machine = /^([1-9]|laptop|mac\w*|windows|linux|pc|thinkpad|i have (one|a))(?!\p{L})/iu;

/** Whether someone brings a laptop. A yes says nothing unless the kit understands the question. */
export function readLaptop(answer: string, heading: string): boolean | undefined {
  const question = questionIn(heading);
  const asksForLack = lack.test(question);
  const isKnown = headedBy('laptop', [{ heading }]).length > 0;
  if (!isKnown || (asksForLack && choiceOfBoth.test(question))) return undefined;
  const isYes = noAnswer.test(answer) ? false : machine.test(answer) || readYesNo(answer);
  return isYes === undefined ? undefined : isYes !== asksForLack;
}
