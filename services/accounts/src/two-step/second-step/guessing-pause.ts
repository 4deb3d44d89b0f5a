import { HOUR, MINUTE } from '@academy/platform';

/** So many wrong codes in a row bring the first pause. */
export const WRONG_CODES_BEFORE_PAUSE = 5;

export interface WrongCodes {
  count: number;
  lastAt: Date;
}

/** How much longer no app's code is looked at. Each wrong one doubles the pause, up to an hour. */
export function remainingPauseMs(wrong: WrongCodes | undefined, now: Date): number {
  if (!wrong || wrong.count < WRONG_CODES_BEFORE_PAUSE) return 0;
  const pause = Math.min(MINUTE * 2 ** (wrong.count - WRONG_CODES_BEFORE_PAUSE), HOUR);
  return Math.max(0, wrong.lastAt.getTime() + pause - now.getTime());
}
