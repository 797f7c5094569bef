import { phase, second } from '@kata/round';
import { twistCardFile, type Message, type RoundStatus, type Status } from '@kata/workbench';
import { asLines, asText } from '../terminal/as-text.ts';
import { colors } from '../terminal/colors.ts';
import { hint } from '../terminal/hint.ts';
import { wrap } from '../terminal/wrap.ts';
import { adviceLines } from '../views/advice.ts';
import { bannerOf, loud, pausedLine } from '../views/banners.ts';
import { counterexampleLines } from '../views/laws.ts';
import { recapLines } from '../views/recap.ts';
import { describeRound } from '../views/rules.ts';
import { ruleLines, timerLines, turnLines } from '../views/turn.ts';
import {
  detailLines,
  headline,
  outputLines,
  specificationLines,
  warningLines,
  wholeOutput,
} from '../views/verdict.ts';
import { lawsOn, noticeOn, type ScreenState } from './screen-state.ts';

interface Scene extends Status {
  readonly shown: ScreenState;
  readonly columns: number;
  readonly rows: number;
}

/** One calm screen: the verdict, whose turn it is, the first failure, advice, and the keys. */
export function screen(scene: Scene): string[] {
  const { shown, round, columns, rows } = scene;
  const fit = (lines: readonly string[]): string[] =>
    lines.slice(0, rows).flatMap((line) => wrap(line.slice(0, columns * rows), columns));

  const foot = fit(footer(scene));
  const head = cut(
    fit([...(round ? status(scene, round) : []), ...banners(scene)]),
    rows - foot.length,
  );
  const room = Math.max(0, rows - head.length - foot.length);
  const parts = round && !shown.held ? body(shown, round, columns) : [];
  const middle = share(parts.map(fit), room);
  return [...head, ...middle, ...Array<string>(room - middle.length).fill(''), ...foot];
}

/** The first part gets at least half of the room. Each of the others gets a few lines, and then all get more in turn. */
function share(parts: readonly string[][], room: number): string[] {
  const heights = parts.map(() => 0);
  for (const atMost of [(index: number) => (index === 0 ? Math.ceil(room / 2) : 5), () => room]) {
    for (const [index, { length }] of parts.entries()) {
      const free = room - heights.reduce((sum, height) => sum + height, 0);
      heights[index] = Math.min(length, atMost(index), (heights[index] ?? 0) + free);
    }
  }
  return parts.flatMap((part, index) => cut(part, heights[index] ?? 0));
}

const cut = (lines: readonly string[], room: number): string[] =>
  lines.length <= room
    ? [...lines]
    : [...lines.slice(0, Math.max(0, room - 1)), colors.dim('  …')].slice(0, Math.max(0, room));

function status({ shown, now }: Scene, round: RoundStatus): string[] {
  const { verdict, runs, held, runningSince = now } = shown;
  const title = colors.dim(describeRound(round) + (runs > 1 ? `, run ${runs}` : ''));
  if (held) return [title, ...(bannerOf({ type: 'held' }) ?? [])];
  const word =
    verdict && now - runningSince < second / 2
      ? headline(verdict.verdict)
      : `${loud('RUNNING')} the tests`;
  return [
    `${word}  ${title}`,
    ...turnLines(round.state, verdict),
    ...ruleLines(round.state),
    ...timerLines(round.state),
  ];
}

function banners({ shown, round, now }: Scene): string[] {
  const state = round && phase(round.state.clock);
  const lines = [
    ...(state === 'time-up' ? (bannerOf({ type: 'time-up' }, round) ?? []) : []),
    ...(state === 'paused' ? [pausedLine()] : []),
    ...(round?.state.revealed
      ? [`${loud('TWIST')} The requirements have changed: read ${twistCardFile} in the workbench.`]
      : []),
    ...[shown.banner, noticeOn(shown)].flatMap((posted) =>
      posted && posted.until > now ? (bannerOf(posted.message, round) ?? []) : [],
    ),
  ];
  return lines.length > 0 ? ['', ...lines] : [];
}

/** The parts of the screen that give way when it is small, the most important first. */
function body(shown: ScreenState, round: RoundStatus, columns: number): string[][] {
  const { spotlight, verdict, recap } = shown;
  if (spotlight)
    return [
      [
        '',
        colors.dim('Enter goes back to the verdict.'),
        ...spotlightLines(spotlight, shown, columns),
      ],
    ];
  const honor = round.rules.honor.map((rule) => colors.dim(`On your honor: ${asText(rule)}`));
  return [
    verdict ? [...warningLines(verdict), ...detailLines(verdict, columns)] : [],
    advice(shown, round),
    recap
      ? [
          '',
          `The last round (\`${hint('kata:recap')}\` shows it all):`,
          ...recapLines(recap, columns),
        ]
      : [],
    verdict ? outputLines(verdict.verdict) : [],
    honor.length > 0 ? ['', ...honor] : [],
    verdict ? specificationLines(verdict.verdict) : [],
  ];
}

function spotlightLines(message: Message, shown: ScreenState, columns: number): string[] {
  switch (message.type) {
    case 'twist':
      return asLines(message.card);
    case 'show-counterexample':
      return counterexampleLines(lawsOn(shown), columns);
    default:
      return wholeOutput(shown.verdict?.verdict);
  }
}

function advice(shown: ScreenState, round: RoundStatus): string[] {
  const order: readonly Message['type'][] = ['coverage', 'hunt', 'laws', 'constraints', 'types'];
  const isChecking = shown.verdict?.files !== undefined && round.rules.constraints.length > 0;
  const lines = order.flatMap((type) => {
    const message = shown.advice.find((each) => each.type === type);
    if (message) return adviceLines(message, round.rules, 3);
    return type === 'constraints' && isChecking
      ? [colors.dim('Constraints: not checked yet…')]
      : [];
  });
  return lines.length > 0 ? ['', ...lines] : [];
}

function footer({ keys, prompt }: Scene): string[] {
  if (prompt) return [`${colors.bold(prompt.text)} ${asText(prompt.typed)}_`];
  // No-break spaces keep a key and its label on one line.
  return [
    keys
      .map(({ key, label }) => `${colors.bold(key)} ${colors.dim(label)}`.replaceAll(' ', '\u00a0'))
      .join('  '),
  ];
}
