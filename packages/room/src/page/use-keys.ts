import { useLayoutEffect } from 'preact/hooks';

/** What each key does, by its `KeyboardEvent.key`. Letters are lowercase. */
type Keys = Readonly<Record<string, () => unknown>>;

export function useKeys(keys: Keys): void {
  useLayoutEffect(() => {
    function press(event: KeyboardEvent): void {
      const action = keys[event.key.length === 1 ? event.key.toLowerCase() : event.key];
      const isShortcut = event.ctrlKey || event.metaKey || event.altKey;
      if (!action || isShortcut || belongsToControl(event)) return;
      event.preventDefault();
      // A thumb resting on the clicker must not run through the day.
      if (!event.repeat) action();
    }
    addEventListener('keydown', press);
    return () => removeEventListener('keydown', press);
  });
}

/** A clicker's Page Down and Page Up work wherever the focus was left. So do ← and →, except in text. */
function belongsToControl({ target, key }: KeyboardEvent): boolean {
  if (!(target instanceof Element) || key.startsWith('Page')) return false;
  if (key === 'ArrowLeft' || key === 'ArrowRight')
    return target.matches('textarea:not(:placeholder-shown)');
  return target.matches(key === ' ' ? 'select, textarea, button, input' : 'select, textarea');
}
