import { Lexer } from 'marked';
import { Markdown, Inline } from '../../components/markdown.tsx';
import { Said, useSay } from '../../components/say.tsx';
import { FourRules, TddCycle } from '../../components/simple-design.tsx';
import { Fit } from './fit.tsx';
import type { SlideProps } from './slide-props.ts';
import { Timetable } from './timetable.tsx';

export const Welcome = ({ view }: SlideProps) => (
  <div class="halves welcome">
    <Fit largest={2.1}>
      <p class="eyebrow">
        <Said id="welcome.above-title" />
      </p>
      <h1>{view.title}</h1>
      <p class="lead">
        <Said id="welcome.lead" />
      </p>
      <p class="quiet">
        <Said id="welcome.conduct" />
      </p>
    </Fit>
    <Timetable view={view} />
  </div>
);

export const Tdd = () => (
  <>
    <h1>
      <Said id="tdd.title" />
    </h1>
    <TddCycle />
    <p class="aside">
      <Said id="tdd.again" />
    </p>
  </>
);

export const SimpleDesign = () => (
  <>
    <h1>
      <Said id="design.title" />
    </h1>
    <FourRules />
    <p class="aside">
      <Said id="design.credit" />
    </p>
  </>
);

export function Problem({ view: { kata }, illustration: { Figure } = {} }: SlideProps) {
  const say = useSay();
  return (
    <div class="halves problem">
      <Fit largest={1.8}>
        <p class="eyebrow">
          <Said id="slide.problem" />
        </p>
        <h1>{kata?.title}</h1>
        <p>
          <Inline text={kata?.summary ?? ''} />
        </p>
      </Fit>
      {Figure && <Figure say={say} />}
    </div>
  );
}

export function TheRules({ view: { kata }, illustration: { Figure, Rules } = {} }: SlideProps) {
  const say = useSay();
  return (
    <>
      <h1>
        <Said id="slide.rules" />
      </h1>
      {Rules ? (
        <Rules say={say} />
      ) : (
        <div class="halves">
          <Fit largest={1.9}>
            <Markdown text={(Figure && numberedListIn(kata?.rules)) ?? kata?.rules ?? ''} />
          </Fit>
          {Figure && <Figure say={say} />}
        </div>
      )}
    </>
  );
}

/** Beside a figure, the README's own pictures are not needed. */
const numberedListIn = (rules = '') =>
  Lexer.lex(rules).find((block) => block.type === 'list' && block.ordered === true)?.raw;
