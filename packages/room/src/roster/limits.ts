import { maxPeople } from '@kata/retreat';

export const maxMegabytes = 5;
export const maxBytes = maxMegabytes * 2 ** 20;

export const tooLarge = (name: string): string =>
  `${name} is over the limit of ${maxMegabytes} MB for a roster. Check that it is the right file.`;

/** Leaves room for titles and empty rows, and spares a wrong file a long read. */
export const maxRows = 20 * maxPeople;

export const tooLong = `row ${maxRows}: it goes on and on, and the limit is ${maxPeople} people. Check that it is the right file.`;

export const unreadable = (name: string): string =>
  `${name} is neither text nor a workbook that the kit can read. Save it as CSV UTF-8, or as .xlsx without a password.`;
