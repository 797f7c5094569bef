export { describeClock, phase, timeLeft } from './clock.ts';
export { constraintNames } from './constraints.ts';
export { traitsOf } from './definitions.ts';
export type { Traits } from './definition.ts';
export {
  eventSchema,
  type Cause,
  type Color,
  type Fingerprint,
  type RoundEvent,
  type VerdictEvent,
} from './events.ts';
export { fitTwist } from './modes/twist.ts';
export { parseNames } from './names.ts';
export { recap, recapSchema, type Recap } from './recap.ts';
export type { Call, RevertScope } from './referee.ts';
export { RoundError } from './round-error.ts';
export {
  applyEvent,
  driver,
  initialState,
  modesOfTheCode,
  type RoundState,
} from './round-state.ts';
export { stepsOf, type Snapshots, type Step } from './steps.ts';
export { bullets, section, sectionsOf, withoutSection } from './templates/card.ts';
export { splitFrontMatter } from './templates/front-matter.ts';
export { headingsOf } from './templates/headings.ts';
export { parseKataReadme, type KataReadme } from './templates/kata-readme.ts';
export { combine, partsOf, rulesSchema, takesTurns, type Rules } from './templates/combine.ts';
export { translate } from './templates/translate.ts';
export { parseTemplate, partsOfTheDay, type Template } from './templates/template.ts';
export {
  formatSpan,
  formatTime,
  minute,
  parseMinutes,
  parseSpan,
  parseUntil,
  second,
} from './times.ts';
export { describeThresholds, nextStep, remarks, statedRules, timers } from './wording.ts';
