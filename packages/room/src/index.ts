export { chooseCards } from './cards/choose-cards.ts';
export { printableCards } from './cards/printable-cards.tsx';
export { describeLeftOut } from './day/attendance.ts';
export { openDayStore } from './day/day-store.ts';
export { drawGroups, type DrawOptions } from './day/draw-groups.ts';
export { readDay } from './day/read-day.ts';
export { StoredRetreat } from './day/stored-retreat.ts';
export { readRosterFile, withRoster } from './roster/roster-file.ts';
export { startRoom } from './server/start-room.ts';
