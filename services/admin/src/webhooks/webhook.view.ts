import { MOST_COUNTED, notFound, type Webhook } from '@academy/contracts';
import { Clock, Database } from '@academy/platform';
import { Injectable } from '@nestjs/common';
import { typesFor } from './delivery-queue.service';
import { isRotating, type WebhookRow } from './webhook.entity';

/** What is waiting is either queued, or still ahead of it in the feed. */
const COUNTS = `
  select
    least(${MOST_COUNTED}, count(*) filter (where state = 'pending') + (
      select count(*) from (
        select from admin.feed where position > $2 and ($3::text[] = '{}' or type = any($3))
        limit ${MOST_COUNTED}
      ) as ahead
    ))::int as waiting,
    count(*) filter (where state = 'pending' and failing_since is not null)::int as retrying,
    count(*) filter (where state = 'failed')::int as failed
  from admin.deliveries where webhook_id = $1 and state <> 'delivered'`;

/** Webhooks as admins see them: with their backlog, and without their secrets. */
@Injectable()
export class WebhookViews {
  constructor(
    private readonly db: Database,
    private readonly clock: Clock,
  ) {}

  async all(only: string | null = null): Promise<Webhook[]> {
    const rows = await this.db.query<WebhookRow>(
      'select * from admin.webhooks where $1::uuid is null or id = $1 order by created_at, id',
      [only],
    );
    const views = [];
    for (const row of rows) views.push(await this.viewOf(row));
    return views;
  }

  async one(id: string): Promise<Webhook> {
    const [webhook] = await this.all(id);
    if (!webhook) throw notFound('Webhook');
    return webhook;
  }

  private async viewOf(row: WebhookRow): Promise<Webhook> {
    const { id, url, format, description, types, username, pause_reason: pauseReason } = row;
    const [counts = { waiting: 0, retrying: 0, failed: 0 }] = await this.db.query<
      Webhook['counts']
    >(COUNTS, [id, row.queued_to, typesFor(row)]);
    const oldSecretUntil = isRotating(row, this.clock.now()) ? row.old_secret_until : null;

    return {
      ...{ id, url, format, description, types, username, counts },
      version: row.version,
      contentType: row.content_type,
      ...{ paused: pauseReason !== null, pauseReason },
      oldSecretUntil: oldSecretUntil?.toISOString() ?? null,
      lastSuccessAt: row.last_success_at?.toISOString() ?? null,
      createdAt: row.created_at.toISOString(),
    };
  }
}
