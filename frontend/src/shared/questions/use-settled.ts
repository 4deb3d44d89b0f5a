import { useEffect, useState } from 'react';

const PAUSE_MS = 700;

/** The text as it was at the last pause in the typing, so that half a number is not faulted. */
export function useSettled(text: string): string {
  const [settled, setSettled] = useState(text);

  useEffect(() => {
    const timer = setTimeout(() => {
      setSettled(text);
    }, PAUSE_MS);
    return () => {
      clearTimeout(timer);
    };
  }, [text]);

  return settled;
}
