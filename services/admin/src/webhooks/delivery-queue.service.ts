import { notFound, type PublicEvent } from '@academy/contracts';
import { Clock, Database } from '@academy/platform';
import { Injectable } from '@nestjs/common';
import { Feed } from '../feed/feed.service';
import { FORMATS } from './webhook-sender.service';
import type { WebhookRow } from './webhook.entity';

const PAGE = 200;

/** Beyond these, a webhook's events wait in the feed, where they take no more room. */
const MOST_PENDING = 10_000;

/** The types that it gets. None stands for all. */
export function typesFor({ types, format }: WebhookRow) {
  return types.length > 0 || format === 'cloudevents' ? types : [...FORMATS[format].types];
}

/**
 * Each webhook has a line of pending deliveries for each learner. Only the first of a line has a
 * `due_at`, which keeps a learner's events in order and lets other learners' pass.
 */
@Injectable()
export class Queues {
  constructor(
    private readonly db: Database,
    private readonly feed: Feed,
    private readonly clock: Clock,
  ) {}

  /** Every change to a webhook or its deliveries goes through here, so one waits for another. */
  holding<T>(id: string, work: (webhook: WebhookRow) => Promise<T>): Promise<T> {
    return this.db.transaction(async () => {
      const [webhook] = await this.db.query<WebhookRow>(
        'select * from admin.webhooks where id = $1 for no key update',
        [id],
      );
      if (!webhook) throw notFound('Webhook');
      return work(webhook);
    });
  }

  /** Queues the feed's next page, unless enough are due already. Says whether it did. */
  async fill(webhook: WebhookRow, enough: number): Promise<boolean> {
    const hasRoom = await this.db.query(
      `select where not exists (
         select from admin.deliveries where webhook_id = $1 and due_at <= $2 offset $3 - 1
       ) and not exists (
         select from admin.deliveries where webhook_id = $1 and state = 'pending' offset ${MOST_PENDING}
       )`,
      [webhook.id, this.clock.now(), enough],
    );
    if (hasRoom.length === 0) return false;

    const queuedTo = Number(webhook.queued_to);
    const { events, readTo } = await this.feed.read(queuedTo, PAGE, typesFor(webhook));
    if (readTo === queuedTo) return false;

    await this.add(webhook.id, events);
    await this.db.query('update admin.webhooks set queued_to = $2 where id = $1', [
      webhook.id,
      readTo,
    ]);
    return true;
  }

  async add(id: string, events: PublicEvent[]): Promise<void> {
    const learnerIds = events.map(({ subject }) => subject);
    await this.db.query(
      `insert into admin.deliveries (webhook_id, position, learner_id)
       select $1, * from unnest($2::bigint[], $3::uuid[])`,
      [id, events.map(({ sequence }) => sequence), learnerIds],
    );
    await this.moveUp(id, learnerIds);
  }

  /** Makes the first of these learners' lines due, where it is not yet. */
  async moveUp(id: string, learnerIds: string[]): Promise<void> {
    await this.db.query(
      `update admin.deliveries set due_at = $3
       where due_at is null and turn = any(array(
         select (
           select min(turn) from admin.deliveries
           where webhook_id = $1 and learner_id = learner and state = 'pending'
         ) from unnest($2::uuid[]) as learner
       ))`,
      [id, [...new Set(learnerIds)], this.clock.now()],
    );
  }

  /** Goes back to the first event since then. What is pending from there on is queued anew, in order. */
  async rewind({ id, queued_to }: WebhookRow, since: Date): Promise<void> {
    const [first] = await this.db.query<{ position: string }>(
      `with since as materialized (select position from admin.feed where time >= $1)
       select min(position) as position from since having min(position) <= $2`,
      [since, queued_to],
    );
    if (!first) return;

    await this.db.query('update admin.webhooks set queued_to = $2::bigint - 1 where id = $1', [
      id,
      first.position,
    ]);
    await this.drop(id, 'position >= $2', first.position);
  }

  /** Forgets what is still to be sent of any other type. */
  keepOnly(id: string, types: string[]): Promise<void> {
    const type = '(select type from admin.feed where position = deliveries.position)';
    return this.drop(id, `state = 'pending' and ${type} <> all($2)`, types);
  }

  /** Ends the wait of whatever has failed, or of one delivery, and starts its retries afresh. */
  async hurry(id: string, deliveryId: string | null = null): Promise<void> {
    await this.db.query(
      `with rested as (update admin.webhooks set resting_until = null where id = $1)
       update admin.deliveries set due_at = $3, failures = 0
       where webhook_id = $1 and due_at is not null and claim is null and ($2::uuid is null or id = $2)`,
      [id, deliveryId, this.clock.now()],
    );
  }

  /** If one of them is on its way, the webhook rests until that is over, so that none overtakes it. */
  private async drop(id: string, condition: string, value: unknown): Promise<void> {
    const dropped = await this.db.query<{ learner_id: string }>(
      `with dropped as (
         delete from admin.deliveries where webhook_id = $1 and state <> 'delivered' and ${condition}
         returning *
       ), rested as (
         update admin.webhooks set resting_until =
           greatest(resting_until, (select max(due_at) from dropped where claim is not null))
         where id = $1
       )
       select distinct learner_id from dropped`,
      [id, value],
    );
    await this.moveUp(
      id,
      dropped.map(({ learner_id }) => learner_id),
    );
  }
}
