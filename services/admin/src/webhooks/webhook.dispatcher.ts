import { Refusal } from '@academy/contracts';
import {
  Clock,
  Database,
  DAY,
  HOUR,
  JobQueue,
  Log,
  Metrics,
  SECOND,
  withTimeout,
} from '@academy/platform';
import { Injectable, type OnModuleDestroy } from '@nestjs/common';
import { FeedService } from '../feed/feed.service';
import { DeliveryBatchService } from './delivery-batch.service';
import { DeliveryRepository } from './delivery.repository';
import { WebhookClient } from './webhook.client';
import { WebhookRepository } from './webhook.repository';

const LOG_KEPT_MS = 30 * DAY;
const GRACE_MS = 3 * SECOND;

/** Gives each webhook that has work a loop of its own, so that a dead one delays no other. */
@Injectable()
export class WebhookDispatcher implements OnModuleDestroy {
  private readonly loops = new Map<string, Promise<void>>();
  private readonly worker = this.jobs.loop('webhooks', () => this.startLoops());
  private isStopping = false;

  constructor(
    private readonly db: Database,
    private readonly jobs: JobQueue,
    private readonly batches: DeliveryBatchService,
    private readonly client: WebhookClient,
    private readonly clock: Clock,
    private readonly log: Log,
    feed: FeedService,
    metrics: Metrics,
    private readonly webhookRepository: WebhookRepository,
    private readonly deliveryRepository: DeliveryRepository,
  ) {
    metrics.sample(async () => {
      const failing = await this.webhookRepository.countFailing();
      metrics.failingWebhooks.set({ service: db.schema }, failing);
    });
    feed.wakeOnAppend(this.worker);
    jobs.every(HOUR, 'prune-deliveries', () => this.prune());
  }

  wake(): void {
    this.db.afterCommit(() => {
      this.worker.wake();
    });
  }

  async onModuleDestroy(): Promise<void> {
    this.isStopping = true;
    const ended = Promise.all(this.loops.values());
    await withTimeout(GRACE_MS, ended).catch(() => undefined);
    this.client.close();
    await ended;
  }

  private async prune(): Promise<void> {
    const oldest = this.clock.after(-LOG_KEPT_MS);
    while (!this.isStopping) {
      const deleted = await this.deliveryRepository.deleteDeliveredBefore(oldest);
      if (deleted === 0) return;
    }
  }

  private async startLoops(): Promise<boolean> {
    for (const id of await this.webhookRepository.listIdsWithWork(this.clock.now())) {
      if (this.loops.has(id)) continue;
      const loop = this.deliverAll(id).finally(() => this.loops.delete(id));
      this.loops.set(id, loop);
    }
    return false;
  }

  private async deliverAll(webhookId: string): Promise<void> {
    try {
      while (!this.isStopping) {
        const mayHaveMore = await this.batches.sendBatch(webhookId);
        if (!mayHaveMore) return;
      }
    } catch (err) {
      const wasDeleted = err instanceof Refusal;
      if (!wasDeleted) this.log.warn('Deliveries stopped, and will go on', { webhookId, err });
    }
  }
}
