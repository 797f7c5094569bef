// Node 20 cannot run TypeScript, and a loader would add half a second to every command.
// This package starts all the others, so it alone is JavaScript.
export { bundle, load } from './bundle.js';
export { forBrowser } from './for-browser.js';
