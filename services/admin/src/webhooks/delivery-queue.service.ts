import { notFound, type PublicEvent } from '@academy/contracts';
import { Database } from '@academy/platform';
import { Injectable } from '@nestjs/common';
import { FeedRepository, type FeedFilter } from '../feed/feed.repository';
import { DeliveryRepository } from './delivery.repository';
import { toFeedFilter } from './formats';
import type { WebhookEntity } from './webhook.entity';
import { WebhookRepository } from './webhook.repository';

const PAGE = 200;

/** Beyond these, a webhook's events wait in the feed, where they take no more room. */
const MAX_PENDING = 10_000;

/**
 * Each webhook has a queue of pending deliveries for each learner. Only the first of a queue has a
 * `due_at`, which keeps a learner's events in order and lets other learners' pass.
 */
@Injectable()
export class DeliveryQueueService {
  constructor(
    private readonly db: Database,
    private readonly webhookRepository: WebhookRepository,
    private readonly deliveryRepository: DeliveryRepository,
    private readonly feedRepository: FeedRepository,
  ) {}

  /** Every change to a webhook or its deliveries goes through here, so one waits for another. */
  withLock<T>(id: string, work: (webhook: WebhookEntity) => Promise<T>): Promise<T> {
    return this.db.transaction(async () => {
      const webhook = await this.webhookRepository.findAndLock(id);
      if (!webhook) throw notFound('Webhook');
      return work(webhook);
    });
  }

  /** Queues the feed's next page, unless enough are due already. Says whether it did. */
  async fill(webhook: WebhookEntity, enough: number): Promise<boolean> {
    const limits = { due: enough, pending: MAX_PENDING };
    if (!(await this.deliveryRepository.hasRoom(webhook.id, limits))) return false;

    const queuedTo = Number(webhook.queuedTo);
    const { events, readTo } = await this.feedRepository.read(
      queuedTo,
      PAGE,
      toFeedFilter(webhook),
    );
    if (readTo === queuedTo) return false;

    await this.add(webhook.id, events);
    await this.webhookRepository.setQueuedTo(webhook.id, readTo);
    return true;
  }

  async add(id: string, events: PublicEvent[]): Promise<void> {
    const learnerIds = events.map(({ subject }) => subject);
    await this.deliveryRepository.add(id, events);
    await this.deliveryRepository.makeNextDue(id, learnerIds);
  }

  /** Goes back to the first event since then. What is pending from there on is queued anew, in order. */
  async rewind({ id, queuedTo }: WebhookEntity, since: Date): Promise<void> {
    const first = await this.feedRepository.findFirstPositionSince(since, queuedTo);
    if (first === undefined) return;

    await this.webhookRepository.setQueuedTo(id, Number(first) - 1);
    const learnerIds = await this.deliveryRepository.deleteUndeliveredFrom(id, first);
    await this.deliveryRepository.makeNextDue(id, learnerIds);
  }

  /** Forgets what is still to be sent of any other type or course. */
  async keepOnly(id: string, filter: FeedFilter): Promise<void> {
    const learnerIds = await this.deliveryRepository.deletePendingOutside(id, filter);
    await this.deliveryRepository.makeNextDue(id, learnerIds);
  }
}
