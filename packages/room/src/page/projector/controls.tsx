import { useLayoutEffect, useState } from 'preact/hooks';
import { useSay } from '../../components/say.tsx';
import type { ProjectorView } from '../../views/projector-view.ts';
import { sharedKeys } from '../shared-keys.ts';
import { useKeys } from '../use-keys.ts';
import type { Send } from '../use-room.ts';

const help = [
  ['→ ←', 'arrows'],
  ['R', 'rules'],
  ['L', 'limits'],
  ['H', 'pages'],
  ['Esc', 'escape'],
  ['F', 'full-screen'],
  ['N', 'view'],
  ['C', 'time'],
  ['P', 'pause'],
  ['+', 'more'],
  ['T', 'theme'],
  ['B', 'blank'],
  ['?', 'help'],
] as const;

interface Props {
  readonly view: ProjectorView;
  readonly send: Send<ProjectorView>;
  readonly isTimeUp: boolean;
}

/** The projector's keys, and buttons for a mouse that stay out of sight after the welcome. */
export function Controls({ view, send, isTimeUp }: Props) {
  const say = useSay();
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
      <nav class={view.kind === 'welcome' ? 'shown' : ''} aria-label={say('wall.controls')}>
        <button onClick={openFacilitatorView}>{say('wall.view')}</button>
        <button onClick={toggle('help')}>{say('wall.keys')}</button>
        <button onClick={back}>← {say('wall.back')}</button>
        <button onClick={next}>{say('wall.next')} →</button>
      </nav>
      {overlay === 'blank' && <div class="blank" />}
      {overlay === 'help' && (
        <aside class="help" aria-label={say('wall.keys')}>
          <dl>
            {help.map(([key, meaning]) => [<dt>{key}</dt>, <dd>{say(`key.${meaning}`)}</dd>])}
          </dl>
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
