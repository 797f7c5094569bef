import { isStep, type SlideKind } from '@kata/retreat';
import type { FunctionComponent } from 'preact';
import { Glider } from '../../components/glider.tsx';
import type { ProjectorView } from '../../views/projector-view.ts';
import { slideNames } from '../slide-names.ts';
import { useCountdown } from '../use-countdown.ts';
import { useRoom, type Send } from '../use-room.ts';
import { Break, Closing, Delete, Retrospective, TimeUp } from './after-build.tsx';
import { ClockNotice, TimeLeft } from './clock-notices.tsx';
import { Controls } from './controls.tsx';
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
};

export function Projector({ illustrations }: { illustrations: Illustrations }) {
  const { view, send, viewError, actionError } = useRoom<ProjectorView>('/views/projector');
  return (
    <>
      {view && (
        <SlideShow
          view={view}
          send={send}
          illustration={illustrations.get(view.kata?.name ?? '')}
        />
      )}
      {/* The cause may quote a roster or a plan, so only the facilitator's view gives it. */}
      <p class="error" role="status">
        {(viewError ?? actionError) && 'Out of step: see the facilitator’s view'}
      </p>
    </>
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
  const { title, kind, kinds, round, rounds } = view;
  const siblings = kinds.filter((each) => isStep(each) === isStep(kind) && each !== 'closing');
  return (
    <header>
      <Glider />
      <p>{isStep(kind) ? `Round ${round} of ${rounds}` : title}</p>
      <TimeLeft view={view} countdown={countdown} />
      {kind !== 'closing' && (
        <ol aria-label="Steps">
          {siblings.map((each) => (
            <li aria-current={each === kind && 'step'}>{slideNames[each]}</li>
          ))}
        </ol>
      )}
    </header>
  );
}
