import type { LiveNotice } from '@academy/contracts';
import type { Redis } from 'ioredis';
import { randomUUID } from 'node:crypto';
import { setTimeout as sleep } from 'node:timers/promises';
import { CACHE_MS, NoticeChannel, type Audience, type NoticeListener } from './notice.channel';

type Message = [sender: string, audience: Audience, notice: LiveNotice];

const PING_MS = 500;
/** A connection can die in silence, so one that has been quiet for this long is not trusted. */
const SILENCE_MS = 1500;
/** A notice that has not gone out in this time is held up, and not merely on its way. */
const LATE_MS = 250;

/** These end what gateways have cached, so they are worth sending late. */
const INVALIDATING_TYPES: LiveNotice['type'][] = ['account', 'modules', 'site'];

/** Notices between processes, over a Redis channel. */
export class RedisNoticeChannel extends NoticeChannel {
  private readonly id = randomUUID();
  private readonly unsentSince = new Map<Message, number>();
  private subscribedAt = Infinity;
  private receivedAt = 0;
  private subscriber?: Redis;
  private pinging?: NodeJS.Timeout;

  constructor(
    private readonly redis: Redis,
    private readonly channel: string,
    private readonly connectSubscriber: () => Redis,
  ) {
    super();
  }

  override send(audience: Audience, notice: LiveNotice): void {
    super.send(audience, notice);
    const message: Message = [this.id, audience, notice];
    if (!INVALIDATING_TYPES.includes(notice.type)) {
      void this.publish(message, 0);
      return;
    }
    const now = performance.now();
    this.unsentSince.set(message, now);
    void this.publish(message, now + CACHE_MS).then(() => this.unsentSince.delete(message));
  }

  override get isBehind(): boolean {
    const [oldest = Infinity] = this.unsentSince.values();
    return performance.now() - oldest > LATE_MS;
  }

  /** Only a process that listens has to subscribe. */
  override listen(listener: NoticeListener): void {
    super.listen(listener);
    this.subscriber ??= this.subscribe();
  }

  close(): void {
    clearInterval(this.pinging);
    this.subscriber?.disconnect();
  }

  protected override receivedAllSince(time: number): boolean {
    return this.subscribedAt <= time && performance.now() - this.receivedAt < SILENCE_MS;
  }

  private async publish(message: Message, retryUntil: number): Promise<void> {
    do {
      try {
        await this.redis.publish(this.channel, JSON.stringify(message));
        return;
      } catch {
        await sleep(PING_MS, undefined, { ref: false });
      }
    } while (performance.now() < retryUntil);
  }

  private subscribe(): Redis {
    const subscriber = this.connectSubscriber();
    const ignore = () => undefined;
    let wasRefused = false;
    const join = () => {
      wasRefused = false;
      subscriber.subscribe(this.channel).then(
        () => {
          this.subscribedAt = performance.now();
          this.receivedAt = this.subscribedAt;
          for (const listener of this.reconnectListeners) listener();
        },
        () => (wasRefused = true),
      );
    };

    subscriber
      .on('error', ignore)
      .on('close', () => (this.subscribedAt = Infinity))
      .on('ready', join)
      .on('message', (_, text) => {
        this.receive(text);
      });

    this.pinging = setInterval(() => {
      if (subscriber.status !== 'ready') return;
      // An operator may have granted the channel since.
      if (wasRefused) join();
      subscriber.ping().then(() => (this.receivedAt = performance.now()), ignore);
    }, PING_MS);
    return subscriber;
  }

  private receive(text: string): void {
    try {
      const [sender, audience, notice] = JSON.parse(text) as Message;
      if (sender !== this.id) super.send(audience, notice);
    } catch {
      // Not ours: anyone with access to Redis can publish on a channel.
    }
  }
}
