import { Refusal } from '@academy/contracts';
import { Cache, Settings } from '@academy/platform';
import { Injectable } from '@nestjs/common';
import type { RateLimiterAbstract } from 'rate-limiter-flexible';

/** Those by address leave room for an office of 200 behind one. docs/integrations/api.md lists them. */
const LIMITS = {
  requestsByAddress: { points: 20_000, minutes: 1 },
  requestsByUser: { points: 1200, minutes: 1 },
  requestsByKey: { points: 1200, minutes: 1 },
  newAccountsByAddress: { points: 500, minutes: 60 },
  linksByAddress: { points: 1000, minutes: 15 },
  secondStepsByAddress: { points: 2000, minutes: 15 },
  mailByRecipient: { points: 5, minutes: 15 },
  mailByUser: { points: 10, minutes: 60 },
  factorChangesByUser: { points: 60, minutes: 60 },
  checkoutsByAddress: { points: 2000, minutes: 15 },
  invitationsByUser: { points: 300, minutes: 60 },
  assessmentsByUser: { points: 20, minutes: 60 },
  questionsByUser: { points: 60, minutes: 5 },
  staffQuestionsByUser: { points: 20, minutes: 60 },
  attachmentsByUser: { points: 60, minutes: 60 },
  playbooksByUser: { points: 60, minutes: 60 },
  downloadsByUser: { points: 30, minutes: 60 },
  guessesByAddress: { points: 1000, minutes: 15 },
  guessesByAccountAndAddress: { points: 10, minutes: 15 },
  guessesByAccount: { points: 100, minutes: 60 },
};

export type RateLimit = keyof typeof LIMITS;

export class RateLimitedError extends Refusal {
  constructor(readonly retryAfterSeconds: number) {
    const minutes = Math.ceil(retryAfterSeconds / 60);
    const wait = minutes === 1 ? 'a minute' : `${minutes} minutes`;
    super(429, 'rate_limited', `Too many attempts. Please try again in ${wait}.`);
  }
}

@Injectable()
export class RateLimitService {
  private readonly counters = new Map<RateLimit, RateLimiterAbstract>();

  constructor(
    private readonly settings: Settings,
    private readonly cache: Cache,
  ) {}

  /** Counts one use, and refuses it if it is one too many. */
  async consume(limit: RateLimit, key: string): Promise<void> {
    const counter = this.getCounter(limit);
    const { consumedPoints, msBeforeNext } = await counter.penalty(key);
    if (consumedPoints > counter.points) {
      throw new RateLimitedError(Math.max(1, Math.ceil(msBeforeNext / 1000)));
    }
  }

  async refund(limit: RateLimit, key: string): Promise<void> {
    await this.getCounter(limit).reward(key);
  }

  private getCounter(limit: RateLimit): RateLimiterAbstract {
    let counter = this.counters.get(limit);
    if (!counter) {
      const { points, minutes } = LIMITS[limit];
      counter = this.cache.counter({
        keyPrefix: limit,
        points: Math.ceil(points * this.settings.RATE_LIMIT_FACTOR),
        duration: minutes * 60,
      });
      this.counters.set(limit, counter);
    }
    return counter;
  }
}
