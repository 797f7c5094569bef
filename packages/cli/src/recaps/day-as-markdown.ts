import { formatSpan, formatTime, type Template } from '@kata/round';
import { wasPlayed, type RoundRecap } from '@kata/workbench';
import { asLines, asText } from '../terminal/as-text.ts';
import { factsOf } from '../views/recap.ts';
import { daysOf } from './days.ts';

type Summary = Pick<Template, 'name' | 'summary'>;

/** A day to take home. It has the pair's notes, and nothing from their code. */
export function dayAsMarkdown(
  recaps: readonly RoundRecap[],
  templates: readonly Summary[],
): string {
  const blocks = recaps.flatMap((recap, index) => {
    const notes = newNotes(recap.notes, recaps[index - 1]?.notes);
    const number = recaps.slice(0, index + 1).filter(wasPlayed).length;
    if (!wasPlayed(recap))
      return section(number > 0 ? `## Notes after round ${number}` : '## Notes', quoted(notes));
    return [
      `## Round ${number}: ${literal(`${recap.templates.join(' + ')} on ${recap.kata}`)}`,
      `${formatSpan(recap.played)} from ${formatTime(recap.began)}. ${factsOf(recap)}`,
      ...(recap.names ? [`Partners: ${literal(recap.names.join(', '))}`] : []),
      ...section('### Rules', bulleted(rulesOf(recap, templates))),
      ...section('### To talk about', bulleted(recap.questions)),
      ...section('### Notes', quoted(notes)),
    ];
  });
  return `${[`# Coderetreat, ${daysOf(recaps).join(', ')}`, ...blocks].join('\n\n')}\n`;
}

function rulesOf({ templates, thresholds }: RoundRecap, known: readonly Summary[]): string[] {
  const summaryOf = (name: string): string | undefined =>
    known.find((template) => template.name === name)?.summary;
  return [
    ...templates.map((name) => [literal(name), summaryOf(name)].filter(Boolean).join(': ')),
    ...(thresholds ? [`Limits: ${thresholds}`] : []),
  ];
}

/** A round that keeps the code keeps the notes too. */
const newNotes = (notes = '', earlier = ''): string =>
  `${notes}\n`.startsWith(`${earlier}\n`) ? notes.slice(earlier.length).trim() : notes;

const section = (heading: string, text: string): string[] => (text ? [heading, text] : []);

const bulleted = (items: readonly string[]): string =>
  items.map((item) => `- ${withoutHtml(asText(item))}`).join('\n');

/** Inside a quote, the notes' own headings and open fences reach no further. */
const quoted = (notes: string): string =>
  notes &&
  asLines(withoutHtml(notes))
    .map((line) => `> ${line}`.trimEnd())
    .join('\n');

/** A viewer would hide `Set<Cell>` as a tag, except between backticks. */
const withoutHtml = (markdown: string): string =>
  markdown.replace(/(`+)[^]*?\1|\\.|</g, (found) => (found === '<' ? '\\<' : found));

const literal = (text: string): string => asText(text).replace(/[\\`*_[\]<&~#]/g, '\\$&');
