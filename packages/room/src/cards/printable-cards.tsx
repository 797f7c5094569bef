import { sayIn, type Locale } from '@kata/locale';
import { headingsOf, section } from '@kata/round';
import type { ComponentChild } from 'preact';
import { renderToString } from 'preact-render-to-string';
import { bundleForBrowser } from '../bundle-for-browser.ts';
import type { KataCard, TemplateCard } from '../day/materials.ts';
import { Glider } from '../components/glider.tsx';
import { Inline, Markdown } from '../components/markdown.tsx';
import { Language, Said, useSay } from '../components/say.tsx';
import { FourRules, TddCycle } from '../components/simple-design.tsx';

/** How to start a round with a template: one of the plan's, or else any. */
export interface Use {
  readonly round?: number;
  readonly command: string;
  /** Its thresholds, as `step=90s`. */
  readonly limits: string;
}

export interface PrintedCard extends TemplateCard {
  readonly uses?: readonly Use[];
}

export interface Contents {
  readonly title: string;
  readonly locale: Locale;
  /** How to open a round in another programming language. */
  readonly languageNote: string;
  readonly katas: readonly KataCard[];
  readonly templates: readonly PrintedCard[];
}

/** One HTML file that needs nothing else, with a page for each problem, the four rules and each template. */
export async function printableCards(contents: Contents): Promise<string> {
  const { title, locale, languageNote, katas, templates } = contents;
  const say = sayIn(locale);
  const styles = await bundleForBrowser("@import './styles/cards.css';", 'css');
  return `<!doctype html>${renderToString(
    <html lang={locale.tag}>
      <head>
        <meta charset="utf-8" />
        <meta name="viewport" content="width=device-width, initial-scale=1" />
        <title>{say('cards.title', { title })}</title>
        <style dangerouslySetInnerHTML={{ __html: styles }} />
      </head>
      <body>
        <Language.Provider value={say}>
          <main>
            {katas.map((kata) => (
              <Problem kata={kata} />
            ))}
            <SimpleDesign />
            {templates.map((card) => (
              <Template card={card} languageNote={card.keepsCode ? '' : languageNote} />
            ))}
          </main>
        </Language.Provider>
      </body>
    </html>,
  )}`;
}

const Heading = ({ title, tag }: { title: ComponentChild; tag: string }) => (
  <header>
    <Glider />
    <h1>{title}</h1>
    <code>{tag}</code>
  </header>
);

const Problem = ({ kata }: { kata: KataCard }) => (
  <article class="problem">
    <Heading title={kata.title} tag={kata.name} />
    <Markdown text={kata.readme.replace(/.*/, '')} />
  </article>
);

const SimpleDesign = () => (
  <article class="design">
    <Heading title={<Said id="design.title" />} tag="Kent Beck" />
    <FourRules />
    <h2>
      <Said id="tdd.title" />
    </h2>
    <TddCycle />
    <section class="prose">
      <h2>
        <Said id="workbench.suggestions" />
      </h2>
      <p>
        <Said id="workbench.suggestions.why" />
      </p>
      <ul>
        <li>
          <Said id="workbench.suggestions.vs-code" />
        </li>
        <li>
          <Said id="workbench.suggestions.jetbrains" />
        </li>
      </ul>
    </section>
  </article>
);

/** The card without its notes for the facilitator. */
function Template({ card, languageNote }: { card: PrintedCard; languageNote: string }) {
  const say = useSay();
  const headings = headingsOf(card.template);
  const retrospective = section(card.template.card, headings.retrospective);
  return (
    <article class="template">
      <Heading title={card.title} tag={card.name} />
      <p class="lead">
        <Inline text={card.summary} />
      </p>
      <Section heading={card.headings.rule ?? say('limits.rule')} text={card.rule} />
      {card.uses?.map(({ round, command, limits }) => (
        <p class="use">
          <strong>
            {say(`cards.${round ? 'round' : 'start'}${limits ? '-with' : ''}`, {
              round: round ?? 0,
              thresholds: limits,
            })}
          </strong>{' '}
          <code>{command}</code>
        </p>
      ))}
      <p class="note">
        <Said id="command.windows" /> <Inline text={languageNote} />
      </p>
      <div class="columns">
        <Section heading={headings.teaches} text={card.teaches} />
        <Section heading={headings.unchecked} text={card.unchecked} />
      </div>
      <Section heading={headings.example} text={card.example} />
      {card.others.map((other) => (
        <Section {...other} />
      ))}
      <div class="columns">
        <Section heading={headings.stuck} text={card.whenStuck} />
        <Section heading={headings.retrospective} text={retrospective} />
      </div>
      {card.credit && (
        <footer>
          <Inline text={say('cards.credit', { heading: headings.credit, text: card.credit })} />
        </footer>
      )}
    </article>
  );
}

const Section = ({ heading, text }: { heading: string; text: string }) =>
  text ? (
    <section>
      {heading && <h2>{heading}</h2>}
      <Markdown text={text} />
    </section>
  ) : null;
