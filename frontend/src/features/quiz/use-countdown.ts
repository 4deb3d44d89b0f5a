import { useEffect, useState } from 'react';

/** Several times a second, so that a late timer never makes the display skip one. */
const TICK_MS = 250;

/** Whole seconds left of those that there were at `since`, on the monotonic clock. */
export function useCountdown(seconds: number, since: number): number {
  const [now, setNow] = useState(() => performance.now());

  useEffect(() => {
    const timer = setInterval(() => {
      setNow(performance.now());
    }, TICK_MS);
    return () => {
      clearInterval(timer);
    };
  }, []);

  return Math.max(0, Math.ceil(seconds - Math.max(0, now - since) / 1000));
}
