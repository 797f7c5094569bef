/**
 * By its second click, another round's or person's button may lie under the pointer.
 * Only the buttons in a `.repeats` are meant to be clicked in quick succession.
 */
export function ignoreDoubleClicks(): void {
  addEventListener(
    'click',
    (event) => {
      const button = event.target instanceof Element ? event.target.closest('button') : null;
      if (event.detail < 2 || !button || button.closest('.repeats')) return;
      event.stopPropagation();
      event.preventDefault();
    },
    true,
  );
}
