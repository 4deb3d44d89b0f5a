import type { DeliveryState, PauseReason } from '@academy/contracts';
import { DAY, HOUR, MINUTE, SECOND } from '@academy/platform';
import type { SendResult } from './webhook-sender.service';

/** The wait after each failure: a little over three days in all. */
const RETRY_DELAYS = [
  5 * SECOND,
  30 * SECOND,
  5 * MINUTE,
  30 * MINUTE,
  2 * HOUR,
  5 * HOUR,
  10 * HOUR,
  14 * HOUR,
  20 * HOUR,
  24 * HOUR,
];

export interface RetryFacts {
  now: Date;
  /** Before this try. */
  failures: number;
  /** Whether the receiver has taken anything since the try before this one. */
  acceptsOtherEvents: boolean;
  /** From 0 to 1, so that events which failed together are not tried together. */
  jitter: number;
}

export interface RetryDecision {
  state: DeliveryState;
  dueAt?: Date;
  /** These two are for the whole webhook. */
  pause?: PauseReason;
  backOffUntil?: Date;
}

/** An event is given up only if the trouble is its own. A receiver that is down loses nothing. */
export function decideRetry({ attempt, retryAfter }: SendResult, facts: RetryFacts): RetryDecision {
  const { now, failures, acceptsOtherEvents, jitter } = facts;
  if (attempt.problem === null) return { state: 'delivered' };
  if (attempt.status === 410) return { state: 'pending', dueAt: now, pause: 'gone' };

  const delay = RETRY_DELAYS[failures];
  if (delay === undefined) {
    return acceptsOtherEvents
      ? { state: 'failed' }
      : { state: 'pending', dueAt: now, pause: 'failing' };
  }

  const after = (milliseconds: number) => new Date(now.getTime() + milliseconds);
  const asked = parseRetryAfter(retryAfter, now);
  const dueAt = after(Math.max(asked, delay * (1 + jitter / 10)));
  return { state: 'pending', dueAt, ...(asked > 0 && { backOffUntil: after(asked) }) };
}

/** `Retry-After` is in seconds, or a date. */
function parseRetryAfter(header = '', now: Date): number {
  const wait = /^\d+$/.test(header) ? Number(header) * SECOND : Date.parse(header) - now.getTime();
  return wait > 0 ? Math.min(wait, DAY) : 0;
}
