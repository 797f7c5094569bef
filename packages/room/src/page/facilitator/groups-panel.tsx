import { useState } from 'preact/hooks';
import type { PanelProps } from './panel-props.ts';

export function GroupsPanel({ view, send }: PanelProps) {
  const { current, people, rounds, remarks, isSeated, chat, groups } = view;
  const { round } = current;
  const canDraw = people.filter(({ isPresent }) => isPresent).length > 1;
  const isOver = rounds[round - 1]?.progress === 'finished';
  const [picked, setPicked] = useState<string>();
  const first = groups.flat().find(({ id }) => id === picked);
  const target = {
    round: current.current.roundId,
    groups: groups.map((group) => group.map(({ id }) => id)),
  };
  function pick(id: string) {
    if (first && first.id !== id) void send({ type: 'swap', ...target, guests: [first.id, id] });
    setPicked(first ? undefined : id);
  }
  return (
    <section class="panel">
      <h2>Groups in round {round}</h2>
      {groups.length === 0 && <p class="quiet">They are drawn when the day reaches them.</p>}
      {!isOver && (
        <div class="buttons">
          <button disabled={!canDraw} onClick={() => void send({ type: 'redraw', ...target })}>
            {groups.length > 0 ? 'Redraw the groups' : 'Draw the groups now'}
          </button>
          <CopyForChat text={chat} />
          {groups.length > 0 && !isSeated && (
            <button
              class="primary"
              onClick={() => void send({ type: 'reseat', round: target.round })}
            >
              Fit them to who is here
            </button>
          )}
        </div>
      )}
      {remarks.map((remark) => (
        <p class="remark">{remark}</p>
      ))}
      {groups.length > 1 && !isOver && (
        <p class="quiet">
          {first ? `Swap ${first.name} with whom?` : 'Choose two names to swap them.'}
        </p>
      )}
      <ol class="seating">
        {groups.map((members, index) => (
          <li value={current.groups[index]?.number}>
            {members.map(({ id, name }, seat) => [
              seat > 0 && '+',
              <button disabled={isOver} aria-pressed={id === first?.id} onClick={() => pick(id)}>
                <bdi>{name}</bdi>
              </button>,
            ])}
            <small class="quiet">{current.groups[index]?.language}</small>
          </li>
        ))}
      </ol>
    </section>
  );
}

function CopyForChat({ text }: { text: string }) {
  const [copied, setCopied] = useState<string>();
  const copy = () =>
    navigator.clipboard.writeText(text).then(
      () => setCopied(text),
      () => prompt('The browser keeps the clipboard shut. Copy this by hand:', text),
    );
  return <button onClick={() => void copy()}>Copy for chat{copied === text && ' ✓'}</button>;
}
