/**
 * By its second click, another round's or person's button may lie under the pointer, or have the
 * focus while Enter is held. Only the buttons in a `.repeats` are meant for quick succession.
 */
export function ignoreDoubleClicks(): void {
  addEventListener('click', (event) => event.detail > 1 && ignore(event), true);
  addEventListener(
    'keydown',
    (event) => event.repeat && event.key === 'Enter' && ignore(event),
    true,
  );
}

function ignore(event: Event): void {
  const button = event.target instanceof Element ? event.target.closest('button') : null;
  if (!button || button.closest('.repeats')) return;
  event.stopPropagation();
  event.preventDefault();
}
