import type { Report } from '../../jobs.ts';

// Kept from before any test can replace it.
export const post = (process.send ?? (() => false)).bind(process) as (message: unknown) => void;

export function report(message: Report): void {
  post({ report: message });
}
