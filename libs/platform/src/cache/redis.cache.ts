import type { RedisOptions } from 'ioredis';
import { RateLimiterRedis, type RateLimiterAbstract } from 'rate-limiter-flexible';
import type { Log } from '../log';
import { Cache, type CounterOptions } from './cache';
import { adviceOnRedis, RedisClient, redisOptions, type RedisServer } from './redis.client';
import { RedisNoticeChannel } from './redis-notice.channel';

/** It connects in the background, and nothing waits for a Redis that is down. */
export class RedisCache extends Cache {
  override readonly notices: RedisNoticeChannel;
  private readonly redis: RedisClient;
  /** What has been logged, so that no problem fills the log. */
  private readonly reported = new Set<string>();

  constructor(
    private readonly server: RedisServer,
    private readonly prefix: string,
    private readonly log: Log,
  ) {
    super();
    this.redis = this.connect({ commandTimeout: 1000 })
      .on('ready', () => {
        this.reported.delete('connection');
      })
      .on('error', (err) => {
        this.report('connection', 'Redis cannot be reached; carrying on without it', err);
      });
    this.notices = new RedisNoticeChannel(this.redis, `${prefix}:notices`, () =>
      this.connect({ autoResubscribe: false }),
    );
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

  private connect(options: Pick<RedisOptions, 'commandTimeout' | 'autoResubscribe'>): RedisClient {
    return new RedisClient(this.server.url, {
      ...redisOptions(this.server),
      socketTimeout: 3000,
      connectTimeout: 3000,
      disconnectTimeout: 100,
      retryStrategy: () => 250,
      maxRetriesPerRequest: 4,
      ...options,
    }).on('refusal', (err: unknown, command: string) => {
      this.report(command, 'Redis refuses a command; carrying on without it', err);
    });
  }

  private report(subject: string, message: string, err: unknown): void {
    if (this.reported.has(subject)) return;
    this.reported.add(subject);
    const advice = adviceOnRedis(err, this.prefix);
    this.log.warn(advice ? `${message}. ${advice}` : message, { err });
  }
}
