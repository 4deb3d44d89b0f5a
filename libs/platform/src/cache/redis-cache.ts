import { Redis } from 'ioredis';
import { RateLimiterRedis, type RateLimiterAbstract } from 'rate-limiter-flexible';
import type { Log } from '../log';
import { Cache, type CounterOptions } from './cache';
import { RedisNotices } from './redis-notices';

/** It connects in the background, and nothing waits for a Redis that is down. */
export class RedisCache extends Cache {
  override readonly notices: RedisNotices;
  private readonly redis: Redis;

  constructor(
    url: string,
    private readonly prefix: string,
    log: Log,
  ) {
    super();
    this.redis = new Redis(url, {
      commandTimeout: 1000,
      socketTimeout: 3000,
      connectTimeout: 3000,
      disconnectTimeout: 100,
      retryStrategy: () => 250,
      maxRetriesPerRequest: 4,
    });
    this.notices = new RedisNotices(this.redis, `${prefix}:notices`);

    let reported = false;
    this.redis
      .on('ready', () => (reported = false))
      .on('error', (err) => {
        if (!reported) log.warn('Redis cannot be reached; carrying on without it', { err });
        reported = true;
      });
  }

  get isUp(): boolean {
    return this.redis.status === 'ready';
  }

  /** While Redis is down, each process counts by itself. */
  override counter(options: CounterOptions): RateLimiterAbstract {
    return new RateLimiterRedis({
      ...options,
      keyPrefix: `${this.prefix}:${options.keyPrefix}`,
      storeClient: this.redis,
      rejectIfRedisNotReady: true,
      insuranceLimiter: super.counter(options),
    });
  }

  close(): void {
    this.notices.close();
    this.redis.disconnect();
  }
}
