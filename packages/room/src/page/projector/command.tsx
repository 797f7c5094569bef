import { onWindows } from '../../views/commands.ts';

/** A command for pairs to type. A long one wraps before a flag, never inside one. */
export const Command = ({
  label,
  text,
  isNew,
}: {
  label: string;
  text: string;
  isNew?: boolean;
}) => (
  <p class={`command ${isNew ? 'new' : ''}`}>
    <span class="label">{label}</span>
    <code style={{ '--letters': text.length }}>
      {text.match(/--\S+ \S+|\S+/g)?.map((part) => [<span>{part}</span>, ' '])}
    </code>
    <small>{onWindows}</small>
  </p>
);
