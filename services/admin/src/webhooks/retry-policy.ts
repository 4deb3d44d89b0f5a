import type { DeliveryState, PauseReason } from '@academy/contracts';
import { DAY, HOUR, MINUTE, SECOND } from '@academy/platform';
import type { Sent } from './webhook-sender.service';

/** The wait after each failure: a little over three days in all. */
export const RETRY_DELAYS = [
  ...[5 * SECOND, 30 * SECOND, 5 * MINUTE, 30 * MINUTE],
  ...[2, 5, 10, 14, 20, 24].map((hours) => hours * HOUR),
];

export interface Circumstances {
  now: Date;
  /** Before this try. */
  failures: number;
  /** Whether the receiver has taken anything since the try before this one. */
  takesOthers: boolean;
  /** From 0 to 1, so that events which failed together are not tried together. */
  jitter: number;
}

export interface Verdict {
  state: DeliveryState;
  dueAt?: Date;
  /** These two are for the whole webhook. */
  pause?: PauseReason;
  restUntil?: Date;
}

/** An event is given up only if the trouble is its own. A receiver that is down loses nothing. */
export function verdictOn({ attempt, retryAfter }: Sent, circumstances: Circumstances): Verdict {
  const { now, failures, takesOthers, jitter } = circumstances;
  if (attempt.problem === null) return { state: 'delivered' };
  if (attempt.status === 410) return { state: 'pending', dueAt: now, pause: 'gone' };

  const delay = RETRY_DELAYS[failures];
  if (delay === undefined) {
    return takesOthers ? { state: 'failed' } : { state: 'pending', dueAt: now, pause: 'failing' };
  }

  const after = (milliseconds: number) => new Date(now.getTime() + milliseconds);
  const asked = waitAskedBy(retryAfter, now);
  const dueAt = after(Math.max(asked, delay * (1 + jitter / 10)));
  return { state: 'pending', dueAt, ...(asked > 0 && { restUntil: after(asked) }) };
}

/** `Retry-After` is in seconds, or a date. */
function waitAskedBy(header = '', now: Date): number {
  const wait = /^\d+$/.test(header) ? Number(header) * SECOND : Date.parse(header) - now.getTime();
  return wait > 0 ? Math.min(wait, DAY) : 0;
}
