import { Inline } from '../../components/markdown.tsx';
import { Said, useSay } from '../../components/say.tsx';
import { describeTime } from '../slide-names.ts';
import { Command } from './command.tsx';
import { Fit } from './fit.tsx';
import { HostPage } from './host-page.tsx';
import type { SlideProps } from './slide-props.ts';
import { Timetable } from './timetable.tsx';
import { useTurn } from './use-turn.ts';

export const TimeUp = ({ view }: SlideProps) => (
  <main class="time-up">
    <Fit largest={3.6}>
      <div role="alert">
        <h1>
          <Said id="clock.up" />
        </h1>
        <p>
          <Said id={view.kinds.includes('delete') ? 'clock.hands-off' : 'clock.hands-off-keep'} />
        </p>
      </div>
    </Fit>
  </main>
);

export function Delete({ view }: SlideProps) {
  const say = useSay();
  return (
    <>
      <div class="notice">
        <h1>{say('delete.title')}</h1>
        <p class="lead">{say('delete.lead')}</p>
      </div>
      <Command label={say('command.type')} text={view.commands.reset} />
    </>
  );
}

export function Retrospective({ view: { cards, kinds, commands } }: SlideProps) {
  const say = useSay();
  const share = Math.ceil(3 / cards.length);
  const own = cards.flatMap((card) => card.questions.slice(0, share));
  const usual = (['start', 'let-go', 'change'] as const).map((key) => say(`retrospective.${key}`));
  return (
    <>
      <h1>{say('slide.retrospective')}</h1>
      <Questions questions={own.length > 0 ? own : usual} />
      {!kinds.includes('delete') && <p class="badge">{say('retrospective.keep')}</p>}
      <Command label={say('retrospective.replay')} text={commands.replay} />
    </>
  );
}

/** Nobody is at the keys in a break, so the host's pages and the timetable take turns. */
export function Break({ view, countdown: ofTheDay }: SlideProps) {
  const say = useSay();
  const { kind, clock, lookedAt, timetableRow, pages } = view;
  const countdown = lookedAt === undefined ? ofTheDay : undefined;
  const page = pages[useTurn(pages.length + 1)];
  return (
    <div class={`halves break ${pages.length > 0 ? 'with-pages' : ''}`}>
      <Fit largest={2.6} class="clock">
        <h1>
          {say(countdown?.isUp ? 'break.over' : kind === 'lunch' ? 'slide.lunch' : 'slide.break')}
        </h1>
        {countdown && clock && (
          <>
            <p class="countdown" role="timer">
              {countdown.text}
            </p>
            <p class="lead">
              {countdown.isUp
                ? say('break.carry-on')
                : countdown.isPaused
                  ? say('clock.paused')
                  : say('break.until', { time: describeTime(clock.until, say) })}
            </p>
          </>
        )}
      </Fit>
      {page ? <HostPage page={page} /> : <Timetable view={view} from={timetableRow + 1} />}
    </div>
  );
}

export function Closing({ view }: SlideProps) {
  const say = useSay();
  const questions = (['learned', 'surprised', 'differently'] as const).map((key) =>
    say(`closing.${key}`),
  );
  return (
    <>
      <h1>{say('slide.closing')}</h1>
      <Questions questions={questions} />
      <Command label={say('closing.command')} text={view.commands.close} />
    </>
  );
}

const Questions = ({ questions }: { questions: readonly string[] }) => (
  <Fit largest={2.8}>
    <ol class="numbered questions">
      {questions.map((question) => (
        <li>
          <p>
            <Inline text={question} />
          </p>
        </li>
      ))}
    </ol>
  </Fit>
);
