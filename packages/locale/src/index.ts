export { checkMessages, valuesIn } from './check-messages.ts';
export { english, type Locale, type MessageKey } from './locale.ts';
export { sayIn, type Say } from './say.ts';
