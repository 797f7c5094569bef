import { plain } from './headings.ts';
import { questionIn, readYesNo } from './yes-no.ts';

const gone =
  /^(cancel(l?ed|lation|ad[oa])?\b|wait ?(ing )?list|on (the )?wait|waiting$|refunded|declined|rejected|deleted|void(ed)?$|withdr[ae]wn?|absent$|no (show|asiste)$|not (attending|going|coming)|(sorry )?(i )?can ?(no)?t (make it|come|attend)|storniert|abgesagt|warteliste|annul)/;
const notYetIn = /^(invited|pending( approval)?)$/;
const coming =
  /^((guests |will )?attend(ing|ed|ee)?( in person| online)?|going|coming|approved|accepted|confirm(ed( by .*)?|ee?|ad[oa])|registered|signed up|enrolled|booked|ticketed|issued|arrived|(not )?checked in.*|((?!not|cancel|refund)\w+ )?completed?|placed|active|valid|paid( (by|with) .*)?|free( order)?|present|here|in person|on ?site|remote|online|virtual|participant|organi[sz]er|facilitator|bestatigt|angemeldet|zugesagt|bezahlt|inscrit[eoa]?)$/;
const hedged = /\b(maybe|sure|certain|yet|know|try|but|if|unless|problem)\b(?<!^sure)/;

const statusHeading =
  /^((attendee|attendance|approval|rsvp|registration|ticket|order|guest|booking|participant) |\p{L}*)status$|^(rsvp|attending|attendance|coming|going)$/u;
const asksWhoComes =
  /^(will|can|are|do) you (still )?(be )?((able|going|plan|planning) (to|on) )?(attend(ing)?|come|coming|join(ing)?( us)?|make it|there|participate)(( to| for| in)? (the|this|our) (event|day|workshop|(code ?)?retreat))?( on \w+day)?$/;
const asksWhoIsGone = /^(void status|void(ed)?|cancell?ed|refunded|waitlist(ed)?)$/;
const vagueHeading = /status$|^(registration|state)$/;
const hintsAtComing =
  /\b(attend(ing|ance)?|com(e|ing)|join(ing)?|be(ing)? there|make it|tak(e|ing) part|count on you|participa[tr]\w*|participe\w*|confirmed|absent|presen(te?s?|ce))\b|^(are you in|(are you )?available( on .*)?|approved|accepted|registered)$|teilnahm|teilnehmen|nimmst|nehmen sie|komm(st|en?|t)\b|dabei|\bda$|anwesen|zusage|asist|vienes|vendras|estaras|viendr|venez|viens|sere?[az]|obecn|udzia|参加|出欠|出席/;
const otherTopic =
  /\b(how|why|what|which|where|need|require|before|ever|previous|did|participated|last (year|time)|(^|your )first|first time|next (year|time|one)|future|check in|breakfast|lunch|dinner|pizza|drinks|pub|slack|discord|whats ?app|list|car|talk|survey|raffle|certificate|employer|e ?mail|source|referral|conduct|terms|anything)\b|party|veg|photo|foto|newsletter|shirt|essen|schon (ein)?mal/;
/** How or why someone comes, as in "Will you come by bike?" */
const manner =
  /\b(attend(ing)?|com(e|ing)|join(ing)?|kommst du)( us)? (as|by|with|from(?! \d)|early|late|remotely|date|mit \w+)\b|\bfor attending/;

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
  // Boxes to tick at the door, before anyone has come.
  if (question === 'attendance' && answers.every((each) => /^false$/i.test(each))) return false;
  if ([statusHeading, asksWhoComes, asksWhoIsGone].some((each) => each.test(question))) return true;
  if (otherTopic.test(question) || manner.test(question)) return false;
  const words = answers.map(plain);
  if (vagueHeading.test(question) && words.some((each) => gone.test(each) || each === 'no'))
    return true;

  const hasStatusWord = words.some(
    (each) => (gone.test(each) && each.split(' ').length <= 2) || notYetIn.test(each),
  );
  const isYesOrNo = answers.every((each) => each === '' || readYesNo(each) !== undefined);
  // The hints are English, German, Spanish and French, so in other languages any question may be it.
  const isForeignQuestion =
    /[?？]/.test(heading) &&
    isYesOrNo &&
    answers.some((each) => /^(nee|nej|nie|não|いいえ)$/i.test(each));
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
