import { Inline, Markdown } from '../../components/markdown.tsx';
import { Said, useSay } from '../../components/say.tsx';
import type { ProjectedCard, ProjectorView } from '../../views/projector-view.ts';
import { Command } from './command.tsx';
import { Fit } from './fit.tsx';
import { GroupList, maxNamesInGroups } from './groups.tsx';
import type { SlideProps } from './slide-props.ts';

export function Limits({ view }: SlideProps) {
  const only = onlyCard(view);
  return (
    <>
      <Title view={view} />
      {only ? (
        <div class="halves">
          <Fit largest={2}>
            <HeadedRule card={only} />
            {only.teaches && (
              <div class="teaches quiet">
                <h2 class="eyebrow">{only.headings.teaches}</h2>
                <Markdown text={only.teaches} />
              </div>
            )}
          </Fit>
          {only.example && (
            <Fit largest={1.7} class="panel example">
              <Markdown text={only.example} />
            </Fit>
          )}
        </div>
      ) : (
        <Fit largest={1.9}>
          <div class="side-by-side">
            {view.cards.map((card) => (
              <section class="panel">
                <h2>{card.title}</h2>
                <Rule card={card} />
              </section>
            ))}
          </div>
        </Fit>
      )}
    </>
  );
}

export function Groups({ view }: SlideProps) {
  const say = useSay();
  const { keepsCode, pairs, size } = view;
  if (view.groups.length === 0)
    return (
      <div class="notice">
        <h1>{say(keepsCode ? 'groups.move' : 'groups.find')}</h1>
        <p class="lead">{say(`groups.${pairs}`, { size })}</p>
        {keepsCode && <p class="lead">{say('groups.leave-code')}</p>}
      </div>
    );
  const find = headCount(view) > maxNamesInGroups ? 'groups.find-number' : 'groups.find';
  return (
    <>
      <Fit largest={3.2} class="title">
        <h1>{say(keepsCode ? 'groups.move' : find)}</h1>
      </Fit>
      <GroupList view={view} largest={3.4} />
    </>
  );
}

const headCount = ({ groups }: ProjectorView) => groups.flatMap(({ names }) => names).length;

/** With more people than this, the names need the whole width, and the cards shrink to a line each. */
const maxNamesBesideCards = 10;

export function Build({ view }: SlideProps) {
  const say = useSay();
  const { cards, groups, commands } = view;
  const only = onlyCard(view);
  return (
    <>
      <Title view={view} />
      {headCount(view) > maxNamesBesideCards ? (
        <>
          <div class="summaries">
            {cards.length <= 2 && headCount(view) <= maxNamesInGroups && (
              <Summaries cards={cards} />
            )}
          </div>
          <GroupList view={view} largest={2.6} />
        </>
      ) : (
        <div class="halves building">
          <Fit largest={1.8}>{only ? <HeadedRule card={only} /> : <Summaries cards={cards} />}</Fit>
          {groups.length > 0 && <GroupList view={view} largest={2.6} />}
        </div>
      )}
      <Command
        label={say(commands.move ? 'command.late' : 'command.type')}
        text={commands.open}
        note={view.languageNote}
      />
    </>
  );
}

const Title = ({ view: { cards, limits } }: { view: ProjectorView }) => (
  <Fit largest={3.2} class="title">
    <h1>
      {cards.map(({ title }) => title).join(' + ')}
      {limits && <small>{limits.replaceAll('=', ': ')}</small>}
    </h1>
  </Fit>
);

const Rule = ({ card }: { card: ProjectedCard }) => <Markdown text={card.rule || card.summary} />;

const HeadedRule = ({ card }: { card: ProjectedCard }) => (
  <>
    <h2 class="eyebrow">{card.headings.rule ?? <Said id="limits.rule" />}</h2>
    <Rule card={card} />
  </>
);

const Summaries = ({ cards }: Pick<ProjectorView, 'cards'>) => (
  <>
    {cards.map(({ title, summary }) => (
      <p class="summary">
        {cards.length > 1 && <strong>{title}. </strong>}
        <Inline text={summary} />
      </p>
    ))}
  </>
);

const onlyCard = ({ cards }: ProjectorView) => (cards.length === 1 ? cards[0] : undefined);
