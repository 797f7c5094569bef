const no =
  /^(?:[✗✘❌☐]|(?:n|no|nope|none|not|f|false|0|nein|non|nee|nej|nie|não|いいえ|falsch|faux|falso|i (?:do|will) not|i (?:don|won|can)['’]t|i cannot)(?![\p{L}\d]|\/a\b))/iu;
const yes =
  /^(?:[✓✔✅☑]|(?:y|yes|yep|yeah|sure|of course|ok|t|true|1|x|j|ja|oui|s[ií]|sim|tak|はい|wahr|vrai|verdadero|i (?:will|can|do)|i['’]ll)(?![\p{L}\d]))/iu;

/** `undefined` for an answer that starts with neither. */
export function readYesNo(answer: string): boolean | undefined {
  if (no.test(answer)) return false;
  return yes.test(answer) ? true : undefined;
}

/** The question in a heading, without the remarks around it. */
export function questionIn(heading: string): string {
  const text = heading.replace(/\(.*\)|yes.no/i, '');
  return (/[^.!?]*\?/.exec(text)?.[0] ?? text).replace(/\bif\b.*/i, '');
}
