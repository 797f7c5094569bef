export { hashOf, isSame, isText, readContent, type Content, type Contents } from './content.ts';
export { contentsOf, copiesIn, Copy } from './copy.ts';
export { Deadline, describeEnding, type Ending } from './ending.ts';
export { isChosen, namePattern, withFilter } from './filter.ts';
export { isInstalled, namedBy } from './ignored.ts';
export { runLaws } from './run-laws.ts';
export * from './toolchain.ts';
export * from './verdict.ts';
