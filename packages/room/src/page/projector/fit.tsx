import type { ComponentChildren } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';

interface Props {
  /** The largest type that looks right, in rem. */
  readonly largest: number;
  /** Every count of columns up to this is tried, as `--columns`. */
  readonly maxColumns?: number;
  readonly class?: string;
  readonly children: ComponentChildren;
}

/** Sets its contents in the largest type that fits, be they 4 names or 60, one line or a whole card. */
export function Fit({ largest, maxColumns = 1, class: name = '', children }: Props) {
  const frame = useRef<HTMLDivElement>(null);
  const fitted = useRef('');

  // The page renders on every tick of the clock, which also catches a resize or a picture.
  useLayoutEffect(() => {
    const box = frame.current;
    if (!box) return;
    const state = (): string =>
      [box.textContent, box.scrollHeight, box.clientWidth, box.clientHeight, innerWidth].join();
    if (state() !== fitted.current) fit(box, largest, maxColumns);
    fitted.current = state();
  });

  return (
    <div ref={frame} class={`fit ${name}`}>
      <div>{children}</div>
    </div>
  );
}

function fit(box: HTMLElement, largest: number, maxColumns: number): void {
  const set = (size: number, columns: number): void => {
    box.style.fontSize = `${size}rem`;
    box.style.setProperty('--columns', String(columns));
  };
  const fits = (size: number, columns: number): boolean => {
    set(size, columns);
    return box.scrollHeight <= box.clientHeight && box.scrollWidth <= box.clientWidth;
  };

  let best = { size: 0.25, columns: maxColumns };
  for (let columns = 1; columns <= maxColumns; columns++) {
    if (!fits(best.size, columns)) continue;
    let [size, tooLarge] = [best.size, largest];
    while (tooLarge - size > 0.02) {
      const middle = (size + tooLarge) / 2;
      if (fits(middle, columns)) size = middle;
      else tooLarge = middle;
    }
    best = { size, columns };
  }
  set(best.size, best.columns);
}
