import { RateLimiterMemory, type RateLimiterAbstract } from 'rate-limiter-flexible';
import { NoticeBus } from './notice.bus';

export interface CounterOptions {
  keyPrefix: string;
  points: number;
  /** In seconds. */
  duration: number;
}

/** What replicas share that may be lost: notices, and the counts of rate limits. In memory here. */
export class Cache {
  readonly notices: NoticeBus = new NoticeBus();

  counter(options: CounterOptions): RateLimiterAbstract {
    return new RateLimiterMemory(options);
  }
}
