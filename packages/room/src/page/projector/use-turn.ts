import { useEffect, useState } from 'preact/hooks';

const secondsEach = 12;

/** Which of so many things to show now, starting with the first. */
export function useTurn(count: number): number {
  const [turns, setTurns] = useState(0);
  useEffect(() => {
    const timer = setInterval(() => setTurns((before) => before + 1), secondsEach * 1000);
    return () => clearInterval(timer);
  }, []);
  return turns % count;
}
