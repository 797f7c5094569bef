import { english, sayIn } from '@kata/locale';
import { isStep, type SlideKind } from '@kata/retreat';
import type { FunctionComponent } from 'preact';
import { useLayoutEffect } from 'preact/hooks';
import { Glider } from '../../components/glider.tsx';
import { Language, useSay } from '../../components/say.tsx';
import type { ProjectorView } from '../../views/projector-view.ts';
import { ChimeNotice } from '../chime-notice.tsx';
import { useCountdown } from '../use-countdown.ts';
import { useRoom, type Send } from '../use-room.ts';
import { Break, Closing, Delete, Retrospective, TimeUp } from './after-build.tsx';
import { ClockNotice, TimeLeft } from './clock-notices.tsx';
import { Controls } from './controls.tsx';
import { HostPage } from './host-page.tsx';
import { Problem, TheRules, SimpleDesign, Tdd, Welcome } from './opening.tsx';
import { Build, Groups, Limits } from './round.tsx';
import type { Illustrations, SlideProps } from './slide-props.ts';

const slides: Readonly<Record<SlideKind, FunctionComponent<SlideProps>>> = {
  welcome: Welcome,
  tdd: Tdd,
  design: SimpleDesign,
  problem: Problem,
  rules: TheRules,
  limits: Limits,
  groups: Groups,
  build: Build,
  delete: Delete,
  retrospective: Retrospective,
  break: Break,
  lunch: Break,
  closing: Closing,
  page: ({ view }) => <HostPage page={view.pages[0]} />,
};

export function Projector({ illustrations }: { illustrations: Illustrations }) {
  const { view, send, viewError, actionError } = useRoom<ProjectorView>('/views/projector');
  const locale = view?.locale ?? english;
  const say = sayIn(locale);
  useLayoutEffect(() => void (document.documentElement.lang = locale.tag), [locale.tag]);
  return (
    <Language.Provider value={say}>
      {view && (
        <SlideShow
          view={view}
          send={send}
          illustration={illustrations.get(view.kata?.name ?? '')}
        />
      )}
      {/* The cause may quote a roster or a plan, so only the facilitator's view gives it. */}
      <footer class="notices">
        <p class="error" role="status">
          {(viewError ?? actionError) && say('wall.out-of-step')}
        </p>
        <ChimeNotice />
      </footer>
    </Language.Provider>
  );
}

function SlideShow({ view, send, illustration }: SlideProps & { send: Send<ProjectorView> }) {
  const countdown = useCountdown(view);
  // A look gives way to the deadline, unless it began after it.
  const isTimeUp = countdown?.isUp === true && (view.lookedAt ?? 0) < (view.clock?.endsAt ?? 0);
  return (
    <>
      {isTimeUp && view.isBuilding ? (
        <TimeUp view={view} />
      ) : (
        <SlideWithHeader view={view} countdown={countdown} illustration={illustration} />
      )}
      <Controls view={view} send={send} isTimeUp={isTimeUp} />
    </>
  );
}

function SlideWithHeader({ view, countdown, illustration }: SlideProps) {
  const Content = slides[view.kind];
  return (
    <>
      <Header view={view} countdown={countdown} />
      <main key={view.slide} data-slide={view.slide}>
        <Content view={view} countdown={countdown} illustration={illustration} />
        <ClockNotice view={view} countdown={countdown} />
      </main>
    </>
  );
}

function Header({ view, countdown }: SlideProps) {
  const say = useSay();
  const { title, kind, kinds, round, rounds } = view;
  const isOpening = (each: SlideKind) =>
    !isStep(each) && !['lunch', 'closing', 'page'].includes(each);
  const siblings = kinds.filter((each) =>
    isOpening(kind) ? isOpening(each) : isStep(each) || each === 'lunch',
  );
  const isInRound = isStep(kind) || kind === 'lunch';
  return (
    <header>
      <Glider />
      <p>{isInRound ? say('day.round-of', { round, rounds }) : title}</p>
      <TimeLeft view={view} countdown={countdown} />
      {siblings.includes(kind) && (
        <ol aria-label={say('day.steps')}>
          {siblings.map(
            (each) =>
              each !== 'page' && (
                <li aria-current={each === kind && 'step'}>{say(`slide.${each}`)}</li>
              ),
          )}
        </ol>
      )}
    </header>
  );
}
