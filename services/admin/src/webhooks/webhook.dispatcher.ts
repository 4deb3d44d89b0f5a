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
  within,
} from '@academy/platform';
import { Injectable, type OnModuleDestroy } from '@nestjs/common';
import { Feed } from '../feed/feed.service';
import { Courier } from './webhook.client';
import { Rounds } from './delivery-batch.service';

const LOG_KEPT_MS = 30 * DAY;
const GRACE_MS = 3 * SECOND;

/** Including those that have paused themselves, but not those that an admin has. */
const FAILING = `
  select from admin.webhooks webhook where pause_reason is distinct from 'admin' and exists (
    select from admin.deliveries
    where webhook_id = webhook.id and due_at is not null and failing_since is not null
  )`;

const PRUNE = `
  delete from admin.deliveries where turn = any(array(
    select turn from admin.deliveries where state = 'delivered' and ended_at < $1 limit 1000
  )) returning turn`;

/** Gives each webhook that has work a lane of its own, so that a dead one delays no other. */
@Injectable()
export class Dispatcher implements OnModuleDestroy {
  private readonly lanes = new Map<string, Promise<void>>();
  private readonly worker = this.jobs.loop('webhooks', () => this.openLanes());
  private isStopping = false;

  constructor(
    private readonly db: Database,
    private readonly jobs: JobQueue,
    private readonly rounds: Rounds,
    private readonly courier: Courier,
    private readonly clock: Clock,
    private readonly log: Log,
    feed: Feed,
    metrics: Metrics,
  ) {
    metrics.sample(async () => {
      metrics.failingWebhooks.set({ service: db.schema }, (await db.query(FAILING)).length);
    });
    feed.wakeOnGrowth(this.worker);
    jobs.every(HOUR, 'prune-deliveries', () => this.prune());
  }

  wake(): void {
    this.db.afterCommit(() => {
      this.worker.wake();
    });
  }

  async onModuleDestroy(): Promise<void> {
    this.isStopping = true;
    const ended = Promise.all(this.lanes.values());
    await within(GRACE_MS, ended).catch(() => undefined);
    this.courier.close();
    await ended;
  }

  private async prune(): Promise<void> {
    const oldest = this.clock.after(-LOG_KEPT_MS);
    while (!this.isStopping && (await this.db.query(PRUNE, [oldest])).length > 0);
  }

  private async openLanes(): Promise<boolean> {
    const busy = await this.db.query<{ id: string }>(
      `select id from admin.webhooks webhook
       where pause_reason is null and (resting_until is null or resting_until <= $1) and (
         queued_to < (select max(position) from admin.feed)
         or exists (select from admin.deliveries where webhook_id = webhook.id and due_at <= $1)
       )`,
      [this.clock.now()],
    );
    for (const { id } of busy) {
      if (!this.lanes.has(id))
        this.lanes.set(
          id,
          this.lane(id).finally(() => this.lanes.delete(id)),
        );
    }
    return false;
  }

  private async lane(webhookId: string): Promise<void> {
    try {
      while (!this.isStopping && (await this.rounds.run(webhookId)));
    } catch (err) {
      const wasDeleted = err instanceof Refusal;
      if (!wasDeleted) this.log.warn('Deliveries stopped, and will go on', { webhookId, err });
    }
  }
}
