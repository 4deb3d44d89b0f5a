import {
  MAX_COUNTED,
  type Delivery,
  type DeliveryState,
  type Paging,
  type PublicEvent,
  type SendAttempt,
  type Webhook,
} from '@academy/contracts';
import { Clock, Database } from '@academy/platform';
import { Injectable } from '@nestjs/common';
import { randomUUID } from 'node:crypto';
import { passesFilterSql, toFilterValues, type FeedFilter } from '../feed/feed.repository';
import type { WebhookEntity } from './webhook.entity';

export interface ClaimedDelivery {
  turn: string;
  claim: string;
  event: PublicEvent;
  failures: number;
  failingSince: Date | null;
  attempts: SendAttempt[];
}

interface DeliveryOutcome extends Pick<
  ClaimedDelivery,
  'turn' | 'claim' | 'failingSince' | 'attempts'
> {
  state: DeliveryState;
  dueAt?: Date;
}

type LoggedDelivery = Omit<Delivery, 'nextTryAt'> & { dueAt: Date | null };

interface QueueLimits {
  due: number;
  pending: number;
}

const MATCHING = 'from admin.deliveries where webhook_id = $1 and ($2::text is null or state = $2)';

/** What is waiting is either queued, or still ahead of it in the feed. */
const COUNTS = `
  select
    least(${MAX_COUNTED}, count(*) filter (where state = 'pending') + (
      select count(*) from (
        select from admin.feed where position > $2 and ${passesFilterSql('$3', '$4')}
        limit ${MAX_COUNTED}
      ) as ahead
    ))::int as waiting,
    count(*) filter (where state = 'pending' and failing_since is not null)::int as retrying,
    count(*) filter (where state = 'failed')::int as failed
  from admin.deliveries where webhook_id = $1 and state <> 'delivered'`;

const PRUNE = `
  delete from admin.deliveries where turn = any(array(
    select turn from admin.deliveries where state = 'delivered' and ended_at < $1 limit 1000
  )) returning turn`;

@Injectable()
export class DeliveryRepository {
  constructor(
    private readonly db: Database,
    private readonly clock: Clock,
  ) {}

  async findById(
    webhookId: string,
    id: string,
  ): Promise<Pick<Delivery, 'event' | 'state'> | undefined> {
    const [delivery] = await this.db.query<Pick<Delivery, 'event' | 'state'>>(
      `select event, state from admin.deliveries join admin.feed using (position)
       where webhook_id = $1 and id = $2`,
      [webhookId, id],
    );
    return delivery;
  }

  /** Newest first. */
  list(
    webhookId: string,
    state: DeliveryState | undefined,
    { limit, offset }: Paging,
  ): Promise<LoggedDelivery[]> {
    return this.db.query(
      `select id, event, state, due_at as "dueAt", attempts
       from (
         select turn, id, position, state, due_at, attempts ${MATCHING}
         order by turn desc limit $3 offset $4
       ) page
       join admin.feed using (position) order by turn desc`,
      [webhookId, state, limit, offset],
    );
  }

  async count(webhookId: string, state: DeliveryState | undefined): Promise<number> {
    const [row] = await this.db.query<{ count: number }>(
      `select count(*)::int from (select ${MATCHING} limit ${MAX_COUNTED}) as counted`,
      [webhookId, state],
    );
    return row?.count ?? 0;
  }

  async countBacklog(
    { id, queuedTo }: WebhookEntity,
    filter: FeedFilter,
  ): Promise<Webhook['counts']> {
    const [counts] = await this.db.query<Webhook['counts']>(COUNTS, [
      id,
      queuedTo,
      ...toFilterValues(filter),
    ]);
    return counts ?? { waiting: 0, retrying: 0, failed: 0 };
  }

  /** Whether fewer than `due` deliveries are due, and no more than `pending` are pending. */
  async hasRoom(webhookId: string, { due, pending }: QueueLimits): Promise<boolean> {
    const rows = await this.db.query(
      `select where not exists (
         select from admin.deliveries where webhook_id = $1 and due_at <= $2 offset $3 - 1
       ) and not exists (
         select from admin.deliveries where webhook_id = $1 and state = 'pending' offset ${pending}
       )`,
      [webhookId, this.clock.now(), due],
    );
    return rows.length > 0;
  }

  async add(webhookId: string, events: PublicEvent[]): Promise<void> {
    await this.db.query(
      `insert into admin.deliveries (webhook_id, position, learner_id)
       select $1, position, learner_id
       from unnest($2::bigint[], $3::uuid[]) as added (position, learner_id)`,
      [webhookId, events.map(({ sequence }) => sequence), events.map(({ subject }) => subject)],
    );
  }

  /** Makes the first pending delivery of each of these learners due, where it is not yet. */
  async makeNextDue(webhookId: string, learnerIds: string[]): Promise<void> {
    await this.db.query(
      `update admin.deliveries set due_at = $3
       where due_at is null and turn = any(array(
         select (
           select min(turn) from admin.deliveries
           where webhook_id = $1 and learner_id = learner and state = 'pending'
         ) from unnest($2::uuid[]) as learner
       ))`,
      [webhookId, [...new Set(learnerIds)], this.clock.now()],
    );
  }

  /** Ends the wait of whatever has failed, or of one delivery, and starts its retries afresh. */
  async retryNow(webhookId: string, deliveryId: string | null = null): Promise<void> {
    await this.db.query(
      `with resumed as (update admin.webhooks set resting_until = null where id = $1)
       update admin.deliveries set due_at = $3, failures = 0
       where webhook_id = $1 and due_at is not null and claim is null and ($2::uuid is null or id = $2)`,
      [webhookId, deliveryId, this.clock.now()],
    );
  }

  /** No other process takes these deliveries until the claim runs out. */
  claimDue(webhookId: string, limit: number, claimedUntil: Date): Promise<ClaimedDelivery[]> {
    return this.db.query(
      `update admin.deliveries delivery set due_at = $3, claim = $4
       where turn = any(array(
         select turn from admin.deliveries where webhook_id = $1 and due_at <= $2
         order by due_at limit ${limit}
       ))
       returning turn, claim, failures, failing_since as "failingSince", attempts,
         (select event from admin.feed where position = delivery.position)`,
      [webhookId, this.clock.now(), claimedUntil, randomUUID()],
    );
  }

  /** A claim that ran out is another replica's now, and what comes of its try counts. */
  async saveOutcomes(outcomes: DeliveryOutcome[], now: Date): Promise<void> {
    await this.db.query(
      `update admin.deliveries delivery
       set state = tried.state, due_at = "dueAt", claim = null, attempts = tried.attempts,
         failures = failures + 1, failing_since = "failingSince",
         ended_at = case when tried.state <> 'pending' then $2::timestamptz end
       from jsonb_to_recordset($1) as tried (
         turn bigint, claim uuid, state text, "dueAt" timestamptz, "failingSince" timestamptz, attempts jsonb
       )
       where delivery.turn = any($3) and delivery.turn = tried.turn and delivery.claim = tried.claim`,
      [JSON.stringify(outcomes), now, outcomes.map(({ turn }) => turn)],
    );
  }

  /** This and the next say whose deliveries they deleted. */
  deleteUndeliveredFrom(webhookId: string, position: string): Promise<string[]> {
    return this.deleteUndelivered(webhookId, 'position >= $2', [position]);
  }

  deletePendingOutside(webhookId: string, filter: FeedFilter): Promise<string[]> {
    const condition = `state = 'pending' and not exists (
      select from admin.feed where position = deliveries.position and ${passesFilterSql('$2', '$3')}
    )`;
    return this.deleteUndelivered(webhookId, condition, toFilterValues(filter));
  }

  async isOutside(id: string, filter: FeedFilter): Promise<boolean> {
    const rows = await this.db.query(
      `select from admin.feed where position = (select position from admin.deliveries where id = $1)
       and not (${passesFilterSql('$2', '$3')})`,
      [id, ...toFilterValues(filter)],
    );
    return rows.length > 0;
  }

  async deleteIfFailed(id: string): Promise<void> {
    await this.db.query("delete from admin.deliveries where id = $1 and state = 'failed'", [id]);
  }

  /** Deletes one batch, and says how many that was. */
  async deleteDeliveredBefore(time: Date): Promise<number> {
    const rows = await this.db.query(PRUNE, [time]);
    return rows.length;
  }

  /** If one of them is on its way, the webhook backs off until that is over, so that none overtakes it. */
  private async deleteUndelivered(
    webhookId: string,
    condition: string,
    values: unknown[],
  ): Promise<string[]> {
    const rows = await this.db.query<{ learnerId: string }>(
      `with dropped as (
         delete from admin.deliveries where webhook_id = $1 and state <> 'delivered' and ${condition}
         returning learner_id, due_at, claim
       ), backed_off as (
         update admin.webhooks set resting_until =
           greatest(resting_until, (select max(due_at) from dropped where claim is not null))
         where id = $1
       )
       select distinct learner_id as "learnerId" from dropped`,
      [webhookId, ...values],
    );
    return rows.map(({ learnerId }) => learnerId);
  }
}
