import { headingsOf, section } from '@kata/round';
import { renderToString } from 'preact-render-to-string';
import { bundleForBrowser } from '../bundle-for-browser.ts';
import type { KataCard, TemplateCard } from '../day/materials.ts';
import { Glider } from '../components/glider.tsx';
import { Inline, Markdown } from '../components/markdown.tsx';
import { FourRules, TddCycle } from '../components/simple-design.tsx';
import { onWindows } from '../views/commands.ts';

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

interface Contents {
  readonly title: string;
  readonly katas: readonly KataCard[];
  readonly templates: readonly PrintedCard[];
}

/** One HTML file that needs nothing else, with a page for each problem, the four rules and each template. */
export async function printableCards({ title, katas, templates }: Contents): Promise<string> {
  const styles = await bundleForBrowser("@import './styles/cards.css';", 'css');
  return `<!doctype html>${renderToString(
    <html lang="en">
      <head>
        <meta charset="utf-8" />
        <meta name="viewport" content="width=device-width, initial-scale=1" />
        <title>{title}: cards</title>
        <style dangerouslySetInnerHTML={{ __html: styles }} />
      </head>
      <body>
        <main>
          {katas.map((kata) => (
            <Problem kata={kata} />
          ))}
          <SimpleDesign />
          {templates.map((card) => (
            <Template card={card} />
          ))}
        </main>
      </body>
    </html>,
  )}`;
}

const Heading = ({ title, tag, note }: { title: string; tag: string; note?: string }) => (
  <header>
    <Glider />
    <h1>{title}</h1>
    <p>
      <code>{tag}</code>
      {note && <small>{note}</small>}
    </p>
  </header>
);

const Problem = ({ kata }: { kata: KataCard }) => (
  <article class="problem">
    <Heading title={kata.title} tag={kata.name} />
    <Markdown text={kata.readme.replace(/^# .*/m, '')} />
  </article>
);

const SimpleDesign = () => (
  <article class="design">
    <Heading title="The four rules of simple design" tag="Kent Beck" />
    <FourRules />
    <h2>Test-driven development</h2>
    <TddCycle />
  </article>
);

/** The card without its notes for the facilitator. */
function Template({ card }: { card: PrintedCard }) {
  const headings = headingsOf(card.template);
  const retrospective = section(card.template.card, headings.retrospective);
  return (
    <article class="template">
      <Heading title={card.title} tag={card.name} note={onWindows} />
      <p class="lead">
        <Inline text={card.summary} />
      </p>
      <Section heading={headings.rule} text={card.rule} />
      {card.uses?.map(({ round, command, limits }) => (
        <p class="use">
          <strong>
            {round ? `Round ${round}` : 'To start'}
            {limits && `, with ${limits}`}:
          </strong>{' '}
          <code>{command}</code>
        </p>
      ))}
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
          {headings.credit}: <Inline text={card.credit} />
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
