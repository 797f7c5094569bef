export { unifiedDiff } from './diff.ts';
export { replayPage } from './replay-page.tsx';
