import type { Reading } from '@kata/retreat';

export interface RosterView {
  /** The file's name. */
  readonly name: string;
  /** It was chosen in the view, so an edit of the original does not show. */
  readonly isCopy: boolean;
  /** Left out while the file cannot be read. */
  readonly reading?: Reading;
}
