import type { Say } from '@kata/locale';
import { Board, type FromTo } from '@kata/pegs';
import { useState } from 'preact/hooks';

/** A board to play on. */
export function Figure({ say }: { say: Say }) {
  const [moves, setMoves] = useState<readonly FromTo[]>([]);
  const [selected, setSelected] = useState<number>();
  const board = new Board();
  for (const move of moves) board.makeMove(move);

  const canLandIn = (to: number) =>
    selected !== undefined && board.isValidMove({ from: selected, to });
  function play(next: readonly FromTo[]) {
    setMoves(next);
    setSelected(undefined);
  }
  function choose(hole: number) {
    if (selected !== undefined && canLandIn(hole)) play([...moves, { from: selected, to: hole }]);
    else setSelected(board.pegIsSet(hole) && hole !== selected ? hole : undefined);
  }

  return (
    <figure class="pegs">
      <div class="board">
        {board.shape.holes.map(({ row, x }, hole) => (
          <button
            class={board.pegIsSet(hole) ? 'peg' : canLandIn(hole) ? 'hole landing' : 'hole'}
            style={{ gridRow: row + 1, gridColumn: `${2 * x + 1} / span 2` }}
            aria-label={say(board.pegIsSet(hole) ? 'pegs.peg' : 'pegs.hole', { hole })}
            aria-pressed={hole === selected}
            onClick={() => choose(hole)}
          >
            {hole}
          </button>
        ))}
      </div>
      <figcaption>
        <span role="status">{statusOf(say, board, selected)}</span>
        <button onClick={() => play(moves.slice(0, -1))}>{say('pegs.undo')}</button>
        <button onClick={() => play([])}>{say('pegs.restart')}</button>
      </figcaption>
    </figure>
  );
}

function statusOf(say: Say, board: Board, selected?: number): string {
  if (board.isWinner()) return say('pegs.won');
  if (board.availableMoves().length === 0) return say('pegs.stuck', { count: board.numSetPegs() });
  if (selected === undefined) return say('pegs.choose');
  const canJump = board.availableMoves().some(({ from }) => from === selected);
  return canJump ? say('pegs.land') : say('pegs.cannot', { hole: selected });
}
