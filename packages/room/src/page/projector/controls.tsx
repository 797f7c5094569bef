import { useLayoutEffect, useState } from 'preact/hooks';
import type { ProjectorView } from '../../views/projector-view.ts';
import { sharedKeys } from '../shared-keys.ts';
import { useKeys } from '../use-keys.ts';
import type { Send } from '../use-room.ts';

const help = [
  ['→ ←', 'Next screen, and back'],
  ['R', 'Show the rules, and return'],
  ['L', 'Show this round’s limits, and return'],
  ['F', 'Full screen'],
  ['N', 'Open the facilitator’s view'],
  ['C', 'Show or hide the time left'],
  ['P', 'Pause or resume the clock'],
  ['+', 'Five more minutes'],
  ['T', 'Light or dark'],
  ['B', 'Blank the screen'],
  ['?', 'Show or hide these keys'],
] as const;

interface Props {
  readonly view: ProjectorView;
  readonly send: Send<ProjectorView>;
  readonly isTimeUp: boolean;
}

/** The projector's keys, and buttons for a mouse that stay out of sight after the welcome. */
export function Controls({ view, send, isTimeUp }: Props) {
  const [overlay, setOverlay] = useState<'help' | 'blank'>();
  // A screen that was blanked for the build or a break must not hide its end.
  useLayoutEffect(() => setOverlay(undefined), [isTimeUp]);
  const toggle = (kind: typeof overlay) => () => setOverlay(overlay === kind ? undefined : kind);
  const shared = sharedKeys(send, (wall) => wall);
  const orCloseOverlay = (move: () => void) => (overlay ? () => setOverlay(undefined) : move);
  const [next, back] = [orCloseOverlay(shared.ArrowRight), orCloseOverlay(shared.ArrowLeft)];

  useKeys({
    ...shared,
    ...Object.fromEntries(['ArrowRight', 'ArrowDown', 'PageDown', ' '].map((key) => [key, next])),
    ...Object.fromEntries(['ArrowLeft', 'ArrowUp', 'PageUp'].map((key) => [key, back])),
    f: switchFullScreen,
    n: openFacilitatorView,
    b: toggle('blank'),
    '.': toggle('blank'),
    '?': toggle('help'),
    Escape: orCloseOverlay(() => void send({ type: 'look' })),
  });

  return (
    <>
      <nav class={view.kind === 'welcome' ? 'shown' : ''} aria-label="Controls">
        <button onClick={openFacilitatorView}>Facilitator’s view</button>
        <button onClick={toggle('help')}>Keys</button>
        <button onClick={back}>← Back</button>
        <button onClick={next}>Next →</button>
      </nav>
      {overlay === 'blank' && <div class="blank" />}
      {overlay === 'help' && (
        <aside class="help" aria-label="Keys">
          <dl>{help.map(([key, meaning]) => [<dt>{key}</dt>, <dd>{meaning}</dd>])}</dl>
        </aside>
      )}
    </>
  );
}

const switchFullScreen = () =>
  document.fullscreenElement
    ? document.exitFullscreen()
    : document.documentElement.requestFullscreen();

const openFacilitatorView = () =>
  open('/facilitator', 'facilitator', 'popup,width=1280,height=800');
