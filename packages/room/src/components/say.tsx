import { english, sayIn, type Say } from '@kata/locale';
import { createContext } from 'preact';
import { useContext } from 'preact/hooks';
import { Inline } from './markdown.tsx';

export const Language = createContext<Say>(sayIn(english));

export const useSay = (): Say => useContext(Language);

/** A message that may hold Markdown. Its values are the kit's own, and never a user's text. */
export function Said({ id, values }: { id: Parameters<Say>[0]; values?: Parameters<Say>[1] }) {
  return <Inline text={useSay()(id, values)} />;
}
