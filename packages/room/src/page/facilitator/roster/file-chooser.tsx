import { useEffect, useRef } from 'preact/hooks';

/** Takes a file from a dialog, or from a drop anywhere, which would otherwise leave the page. */
export function FileChooser({ choose }: { choose: (file: File) => void }) {
  const input = useRef<HTMLInputElement>(null);
  function take(files?: FileList | null): void {
    if (files?.[0]) choose(files[0]);
  }

  useEffect(() => {
    function onDrag(event: DragEvent): void {
      if (!event.dataTransfer?.types.includes('Files')) return;
      event.preventDefault();
      if (event.type === 'drop') take(event.dataTransfer.files);
    }
    const listening = new AbortController();
    addEventListener('dragover', onDrag, listening);
    addEventListener('drop', onDrag, listening);
    return () => listening.abort();
  }, []);

  return (
    <p class="drop">
      <button onClick={() => input.current?.click()}>Choose a file…</button>
      <span class="quiet">or drop one here: CSV, .xlsx or a list of names</span>
      <input
        ref={input}
        type="file"
        hidden
        onChange={({ currentTarget }) => {
          take(currentTarget.files);
          // Otherwise the same file could not be chosen again after an edit.
          currentTarget.value = '';
        }}
      />
    </p>
  );
}
