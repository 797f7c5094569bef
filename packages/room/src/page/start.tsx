import { render } from 'preact';
import { Facilitator } from './facilitator/facilitator.tsx';
import { ignoreDoubleClicks } from './ignore-double-clicks.ts';
import { Projector } from './projector/projector.tsx';
import type { Illustrations } from './projector/slide-props.ts';
import { stayAwake } from './stay-awake.ts';
import { restoreTheme } from './theme.ts';

/** @public The entry that `bundle-page.ts` writes calls it. */
export async function start(illustrations: Illustrations): Promise<void> {
  restoreTheme();
  stayAwake();
  // Text is fitted to the screen by measuring it, so it must be in its own typeface from the start.
  await Promise.allSettled(Array.from(document.fonts, (font) => font.load()));

  const isFacilitators = document.documentElement.classList.contains('facilitator');
  if (isFacilitators) ignoreDoubleClicks();
  render(
    isFacilitators ? <Facilitator /> : <Projector illustrations={illustrations} />,
    document.body,
  );
}
