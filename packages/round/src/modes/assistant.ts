import { define } from '../definition.ts';

/** A coding assistant plays along. The template's rule gives it its job. */
export const assistant = define({
  name: 'assistant',
  traits: { hasAssistant: true },
  clashes: () => [['assistant', 'assistant', 'each gives the assistant a different job']],
});
