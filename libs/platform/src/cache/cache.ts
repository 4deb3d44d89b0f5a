import { RateLimiterMemory, type RateLimiterAbstract } from 'rate-limiter-flexible';
import { NoticeChannel } from './notice.channel';

export interface CounterOptions {
  keyPrefix: string;
  points: number;
  /** In seconds. */
  duration: number;
}

/** What replicas share that may be lost: notices, and the counts of rate limits. In memory here. */
export class Cache {
  readonly notices: NoticeChannel = new NoticeChannel();

  counter(options: CounterOptions): RateLimiterAbstract {
    return new RateLimiterMemory(options);
  }
}
