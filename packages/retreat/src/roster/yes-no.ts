const no =
  /^(?:[✗✘❌☐]|(?:n|no|nope|none|not|f|false|0|nein|non|nee|nej|nie|não|いいえ|falsch|faux|falso|i (?:do|will) not|i (?:don|won|can)['’]t|i can ?not)(?![\p{L}\d]|\/a\b))/iu;
const yes =
  /^(?:[✓✔✅☑]|(?:y|yes|yep|yeah|sure|of course|ok|t|true|1|x|j|ja|oui|s[ií]|sim|tak|はい|wahr|vrai|verdadero|i(?: will| can| do|['’]ll)(?=\W*$| (?:be there|attend|come|join|make it)))(?![\p{L}\d]))/iu;

/** `undefined` for an answer that starts with neither. */
export function readYesNo(answer: string): boolean | undefined {
  if (no.test(answer)) return false;
  return yes.test(answer) ? true : undefined;
}

const remark =
  /\(.*\)|yes(.| or )no|no (worries|problem|pressure)|not (required|needed|necessary|mandatory)/gi;

/** The question in a heading, without the remarks around it. Of several, the one on the `topic`. */
export function questionIn(heading: string, topic?: RegExp): string {
  const text = heading.replace(remark, '');
  const questions: string[] = text.match(/[^.!?]*\?/g) ?? [];
  const question = questions.find((each) => topic?.test(each)) ?? questions[0] ?? text;
  return question.replace(/^\s*if\b[^,]*,(?=.*\?)/i, '').replace(/\bif\b(?! you).*/i, '');
}
