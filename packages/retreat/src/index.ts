export { applyAction } from './day/apply-action.ts';
export { actionSchema, type Action } from './day/action.ts';
export { isStep, type Slide, type SlideKind } from './day/agenda.ts';
export { changedRounds, isLunch, lunchMinutes } from './day/entries.ts';
export { followPlan, type PlanQuestion } from './day/follow-plan.ts';
export {
  answerSamePerson,
  followRoster,
  nameQuestions,
  type NameQuestion,
} from './day/follow-roster.ts';
export type { Clock } from './day/clock.ts';
export { parsePlan, planWarnings, writePlan } from './day/plan-file.ts';
export { presets, type Pages, type Plan, type PlannedRound } from './day/plan.ts';
export { roundsOf, type Round, type TemplateTraits } from './day/rounds.ts';
export { drawOf, drawsOf, withoutDraw } from './day/draws.ts';
export { drawAs, seat } from './day/seating.ts';
export { describeForecast, forecast, type Slot } from './day/timetable.ts';
export { position, type Day } from './day/position.ts';
export { endLookAtDeadline } from './day/navigation.ts';
export { progressOf, type Progress } from './day/progress.ts';
export { addWalkIns } from './day/walk-ins.ts';
export { remember } from './day/undo.ts';
export { methods, numbersOf, type Draw, type Method } from './pairing/draw.ts';
export { languagesOf } from './pairing/languages.ts';
export { describeShortfalls, shortfallsOf } from './pairing/shortfalls.ts';
export { RetreatError } from './retreat-error.ts';
export { everyone, markPresence, nameOf, present, unseatedRows } from './day/guests.ts';
export { newDay, retreatSchema, type Retreat } from './day/retreat.ts';
export { maxPeople, nameKey } from './roster/person.ts';
export { meanings } from './roster/answers.ts';
export { correctionSchema, uses, type Correction, type RosterChoices } from './roster/choices.ts';
export { correct } from './roster/correct.ts';
export { labelOf } from './roster/labels.ts';
export type { ColumnReading, Question } from './roster/questions.ts';
export { readRoster, type Reading, type Roster } from './roster/read-roster.ts';
export { maxCellLength, type Sheet } from './roster/table.ts';
export { parseCorrection, typeTarget } from './roster/typed-correction.ts';
