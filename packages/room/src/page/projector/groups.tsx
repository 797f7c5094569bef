import { useSay } from '../../components/say.tsx';
import { Fit } from './fit.tsx';
import type { SlideProps } from './slide-props.ts';
import { useTurn } from './use-turn.ts';

/** With more people, nobody finds their name among the groups, so the names go in alphabetical order. */
export const maxNamesInGroups = 24;
const maxNamesAtOnce = 60;

export function GroupList({ view, largest }: SlideProps & { largest: number }) {
  const say = useSay();
  const { groups } = view;
  if (groups.flatMap(({ names }) => names).length > maxNamesInGroups)
    return <NameList view={view} largest={largest} />;
  return (
    <Fit largest={largest} maxColumns={groups.length}>
      <ol class="groups" aria-label={say('slide.groups')}>
        {groups.map(({ number, names, language }) => (
          <li value={number}>
            <div>
              {names.map((name) => (
                <bdi>{name}</bdi>
              ))}
              {language && <small>{language}</small>}
            </div>
          </li>
        ))}
      </ol>
    </Fit>
  );
}

/** Each name with its group's number. A crowd is shown in parts, in turn. */
function NameList({ view: { groups, locale }, largest }: SlideProps & { largest: number }) {
  const say = useSay();
  const { compare } = new Intl.Collator(locale.tag);
  const all = groups
    .flatMap(({ names, ...group }) => names.map((name) => ({ name, ...group })))
    .sort((a, b) => compare(a.name, b.name));
  const parts = Math.ceil(all.length / maxNamesAtOnce);
  const [part, size] = [useTurn(parts), Math.ceil(all.length / parts)];
  const shown = all.slice(part * size, (part + 1) * size);
  return (
    <Fit largest={largest} maxColumns={8}>
      <ol class="groups by-name" aria-label={say('slide.groups')}>
        {shown.map(({ name, number, language }) => (
          <li value={number}>
            <bdi>{name}</bdi>
            {language && <small>{language}</small>}
          </li>
        ))}
      </ol>
      {parts > 1 && <p class="part quiet">{say('groups.part', { part: part + 1, parts })}</p>}
    </Fit>
  );
}
