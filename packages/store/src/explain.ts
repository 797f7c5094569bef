import { BadInput } from './bad-input.ts';

export type ErrorClass = abstract new (...parameters: never[]) => Error;

const permission = 'Check the permissions, close any program that holds the file, and try again.';
const waysOut: Readonly<Record<string, string>> = {
  ENOSPC: 'Free some disk space, and try again.',
  ENOENT: 'Check the path, and try again.',
  EACCES: permission,
  EPERM: permission,
  EBUSY: permission,
  EROFS: 'Move the kit to a disk that can be written to.',
};

/** What to tell the user about an error that they can put right. Any other is a fault in the kit. */
export function explain(error: unknown, badInput: readonly ErrorClass[] = []): string | undefined {
  if (!(error instanceof Error)) return undefined;
  const { message, syscall, code = '' } = error as NodeJS.ErrnoException;
  if ([BadInput, ...badInput].some((kind) => error instanceof kind)) return message;
  return syscall === undefined
    ? undefined
    : `${message}. ${waysOut[code] ?? 'Put that right, and try again.'}`;
}
