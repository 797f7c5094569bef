import { Inline } from '../../components/markdown.tsx';
import { Said } from '../../components/say.tsx';

interface Props {
  readonly label: string;
  readonly text: string;
  /** Markdown. */
  readonly note?: string;
  readonly isNew?: boolean;
}

/** A command for pairs to type. A long one wraps before a flag, never inside one. */
export const Command = ({ label, text, note = '', isNew }: Props) => (
  <p class={`command ${isNew ? 'new' : ''}`}>
    <span class="label">{label}</span>
    <code style={{ '--letters': text.length }}>
      {text.match(/--\S+ \S+|\S+/g)?.map((part) => [<span>{part}</span>, ' '])}
    </code>
    <small>
      {/* PowerShell refuses a bare `npx` by default. */}
      <Said id="command.windows" /> <Inline text={note} />
    </small>
  </p>
);
