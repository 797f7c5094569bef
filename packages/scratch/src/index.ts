export { runCommand, Running, startCommand } from './command.ts';
export { ownShell } from './own-shell.ts';
export { ScratchKit } from './scratch-kit.ts';
export { familyOf, processes } from './processes.ts';
