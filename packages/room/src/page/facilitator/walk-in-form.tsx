import { useState } from 'preact/hooks';
import type { PanelProps } from './panel-props.ts';

/** The field has several lines, because one with a single line would run a pasted column together. */
export function WalkInForm({ send }: Pick<PanelProps, 'send'>) {
  const [names, setNames] = useState('');
  const [hasLaptop, setHasLaptop] = useState(false);
  const [isSending, setSending] = useState(false);

  async function add() {
    if (isSending || names.trim() === '') return;
    setSending(true);
    // A refused name stays, to be corrected.
    if (await send({ type: 'walk-in', names, hasLaptop })) {
      setNames((typed) => (typed.startsWith(names) ? typed.slice(names.length) : typed));
      setHasLaptop(false);
    }
    setSending(false);
  }
  const submit = (event: Event) => {
    event.preventDefault();
    void add();
  };
  return (
    <form class="buttons walk-in" onSubmit={submit}>
      <textarea
        required
        rows={Math.min(names.trimEnd().split('\n').length, 6)}
        aria-label="A late arrival’s name"
        placeholder="A late arrival’s name"
        value={names}
        onInput={({ currentTarget }) => setNames(currentTarget.value)}
        onKeyDown={(event) => {
          if (event.key === 'Enter' && !event.shiftKey && !event.isComposing) submit(event);
        }}
      />
      <label>
        <input
          type="checkbox"
          checked={hasLaptop}
          onChange={({ currentTarget }) => setHasLaptop(currentTarget.checked)}
        />{' '}
        Laptop
      </label>
      <button>Add</button>
    </form>
  );
}
