import { useEffect, useEffectEvent, useState } from 'react';

/** Several times a second, so that a late timer never makes the display skip one. */
const TICK_MS = 250;

const countSecondsLeft = (seconds: number, elapsedMs: number) =>
  Math.max(0, Math.ceil(seconds - Math.max(0, elapsedMs) / 1000));

/** Whole seconds left of those that there were at `since`, on the monotonic clock. */
export function useCountdown(seconds: number, since: number): number {
  const [now, setNow] = useState(() => performance.now());
  const secondsLeft = countSecondsLeft(seconds, now - since);

  // Only a new second is worth rendering the quiz again.
  const tick = useEffectEvent(() => {
    const time = performance.now();
    if (countSecondsLeft(seconds, time - since) !== secondsLeft) setNow(time);
  });

  useEffect(() => {
    const timer = setInterval(() => {
      tick();
    }, TICK_MS);
    return () => {
      clearInterval(timer);
    };
  }, []);

  return secondsLeft;
}
