import type { PanelProps } from './panel-props.ts';

const nameOf = (tag: string) => new Intl.DisplayNames(tag, { type: 'language' }).of(tag) ?? tag;

export const LanguagePanel = ({ view: { locales, current }, send }: PanelProps) => (
  <section class="panel">
    <label class="buttons">
      Language of the wall and the cards
      <select
        value={current.locale.tag}
        onChange={({ currentTarget }) => {
          void send({ type: 'locale', locale: currentTarget.value });
          currentTarget.blur();
        }}
      >
        {locales.map((tag) => (
          <option value={tag} lang={tag}>
            {nameOf(tag)}
          </option>
        ))}
      </select>
    </label>
  </section>
);
