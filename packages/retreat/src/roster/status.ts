import { plain } from './headings.ts';
import { questionIn, readYesNo } from './yes-no.ts';

const gone =
  /^(cancel(l?ed|lation|ad[oa])?\b|wait ?(ing )?list|on (the )?wait|waiting$|refunded|declined|rejected|deleted|void(ed)?$|withdr[ae]wn?|not (attending|going|coming)|(sorry )?(i )?can ?(no)?t (make it|come|attend)|storniert|abgesagt|warteliste|annul)/;
const notYetIn = /^(invited|pending( approval)?)$/;
const coming =
  /^(attending|attended|going|coming|approved|accepted|confirm(ed|ee?|ad[oa])|registered|booked|checked in.*|((?!not)\w+ )?completed?|placed|active|valid|paid|free( order)?|present|here|in person|remote|online|bestatigt|angemeldet|zugesagt|bezahlt|inscrit[eoa]?)$/;
const hedged = /\b(maybe|sure|certain|yet|know|try|but|if|unless|problem)\b(?<!^sure)/;

const statusHeading =
  /^((attendee|attendance|approval|rsvp|registration|ticket|order|guest|booking|participant) |\p{L}*)status$|^(rsvp|attending|attendance|coming|going)$/u;
const asksWhoComes =
  /^(will|can|are|do) you (still )?(be )?((able|going|plan|planning) (to|on) )?(attend(ing)?|come|coming|join(ing)?( us)?|make it|there|participate)(( to| for| in)? (the|this|our) (event|day|workshop|(code ?)?retreat))?( on \w+day)?$/;
const asksWhoIsGone = /^(void status|void(ed)?|cancell?ed|refunded|waitlist(ed)?)$/;
const vagueHeading = /status$|^(registration|state)$/;
const hintsAtComing =
  /\b(attend(ing|ance)?|com(e|ing)|join(ing)?|be(ing)? there|make it|participat\w+|confirmed|presen(t|ce))\b|teilnahm|nimmst|komm(st|e|t)\b|dabei|anwesen|zusage|asist|viendr|obecn|udzia|参加|出欠|出席/;
const otherTopic =
  /\b(how|why|what|which|where|need|before|ever|previous|first|next|future|check|lunch|dinner|party|drinks|pub|slack|discord|list|car|conduct|terms|anything)\b|veg|photo|foto|newsletter|shirt|essen/;

/** Whether someone comes. A yes says nothing unless the kit understands the question. */
export function readStatus(
  answer: string,
  heading: string,
  answers: readonly string[],
): boolean | undefined {
  const [words, question] = [plain(answer), plain(questionIn(heading))];
  if (gone.test(words) || notYetIn.test(words)) return false;
  if (coming.test(words)) return true;
  const isYes = hedged.test(words) ? undefined : readYesNo(answer);
  if (asksWhoIsGone.test(question)) return answer === '' || (isYes === undefined ? isYes : !isYes);
  if (![statusHeading, asksWhoComes, vagueHeading].some((each) => each.test(question)))
    return undefined;
  if (answer !== '') return isYes;
  // Where people only tick, an empty cell may be their no.
  const isTicked = answers.some(readYesNo) && !answers.some((each) => readYesNo(each) === false);
  return isTicked ? undefined : true;
}

/** Whether a column says who comes, or `undefined` if it only looks as if it might. */
export function isStatus(heading: string, answers: readonly string[]): boolean | undefined {
  const question = plain(questionIn(heading));
  if ([statusHeading, asksWhoComes, asksWhoIsGone].some((each) => each.test(question))) return true;
  if (otherTopic.test(question)) return false;
  const words = answers.map(plain);
  if (vagueHeading.test(question) && words.some((each) => gone.test(each) || each === 'no'))
    return true;

  const hasStatusWord = words.some(
    (each) => (gone.test(each) && each.split(' ').length <= 2) || notYetIn.test(each),
  );
  const isYesOrNo = answers.every((each) => each === '' || readYesNo(each) !== undefined);
  const isForeignQuestion =
    /[?？]/.test(heading) &&
    isYesOrNo &&
    words.some((each) => /^(ja|nein|oui|non|si|sim|tak|nie)$/.test(each));
  const mayBeAboutComing = hintsAtComing.test(question) || isForeignQuestion;
  const keepsAnyoneOut = words.some(
    (each, at) => !coming.test(each) && !readYesNo(answers[at] ?? ''),
  );
  return hasStatusWord || (mayBeAboutComing && keepsAnyoneOut && isMultipleChoice(answers))
    ? undefined
    : false;
}

/** A few distinct answers, which are neither addresses, dates nor amounts. */
export const isMultipleChoice = (answers: readonly string[]): boolean =>
  answers.length >= 2 &&
  answers.length <= 6 &&
  !answers.some((answer) => /@|^(?![01]$)\P{L}*\d/u.test(answer));
