import { MOST_COUNTED, notFound, type CallRequest, type Delivery } from '@academy/contracts';
import { HandleCall, Database } from '@academy/platform';
import { Controller } from '@nestjs/common';
import { Dispatcher } from './webhook.dispatcher';
import { Queues } from './delivery-queue.service';
import { WebhookViews } from './webhook.view';

type Row = Omit<Delivery, 'nextTryAt'> & { due_at: Date | null };

const MATCHING = 'from admin.deliveries where webhook_id = $1 and ($2::text is null or state = $2)';

/** A webhook's log, and the ways to send something again. */
@Controller()
export class DeliveriesController {
  constructor(
    private readonly db: Database,
    private readonly queues: Queues,
    private readonly views: WebhookViews,
    private readonly dispatcher: Dispatcher,
  ) {}

  @HandleCall('admin.deliveries')
  async list({ input: { id, state, limit, offset } }: CallRequest<'admin.deliveries'>) {
    const known = await this.db.query('select from admin.webhooks where id = $1', [id]);
    if (known.length === 0) throw notFound('Webhook');

    const rows = await this.db.query<Row>(
      `select id, event, state, due_at, attempts
       from (select * ${MATCHING} order by turn desc limit $3 offset $4) page
       join admin.feed using (position) order by turn desc`,
      [id, state, limit, offset],
    );
    const [all] = await this.db.query<{ count: number }>(
      `select count(*)::int from (select ${MATCHING} limit ${MOST_COUNTED}) as counted`,
      [id, state],
    );
    const items = rows.map(({ due_at, ...row }) => ({
      ...row,
      nextTryAt: due_at?.toISOString() ?? null,
    }));
    return { items, total: all?.count ?? 0 };
  }

  @HandleCall('admin.retry-deliveries')
  retry({ input: { id } }: CallRequest<'admin.retry-deliveries'>) {
    return this.queues.holding(id, async () => {
      await this.queues.hurry(id);
      this.dispatcher.wake();
      return this.views.one(id);
    });
  }

  @HandleCall('admin.replay-since')
  replaySince({ input: { id, since } }: CallRequest<'admin.replay-since'>) {
    return this.queues.holding(id, async (webhook) => {
      await this.queues.rewind(webhook, new Date(since));
      this.dispatcher.wake();
      return this.views.one(id);
    });
  }

  @HandleCall('admin.replay-delivery')
  replayOne({ input: { id, deliveryId } }: CallRequest<'admin.replay-delivery'>) {
    return this.queues.holding(id, async () => {
      const [delivery] = await this.db.query<Row>(
        `select event, state from admin.deliveries join admin.feed using (position)
         where webhook_id = $1 and id = $2`,
        [id, deliveryId],
      );
      if (!delivery) throw notFound('Delivery');

      if (delivery.state === 'pending') await this.queues.hurry(id, deliveryId);
      else await this.queues.add(id, [delivery.event]);
      // One that was given up is in hand again, and no longer counts as failed.
      await this.db.query("delete from admin.deliveries where id = $1 and state = 'failed'", [
        deliveryId,
      ]);
      this.dispatcher.wake();
    });
  }
}
