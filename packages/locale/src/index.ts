export { checkMessages } from './check-messages.ts';
export { english, type Locale } from './locale.ts';
export { sayIn, type Say } from './say.ts';
