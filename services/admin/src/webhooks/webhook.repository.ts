import type { PauseReason, WebhookChange } from '@academy/contracts';
import { Database } from '@academy/platform';
import { Injectable } from '@nestjs/common';
import { In, IsNull, type FindOptionsWhere } from 'typeorm';
import { WebhookEntity } from './webhook.entity';

const COLUMNS = `
  id, version, url, format, content_type as "contentType", description, types, username,
  course_ids as "courseIds", home_page as "homePage", secret, old_secret as "oldSecret",
  old_secret_until as "oldSecretUntil", pause_reason as "pauseReason",
  resting_until as "backOffUntil", queued_to as "queuedTo", last_success_at as "lastSuccessAt",
  created_at as "createdAt"`;

type NewWebhook = Pick<
  WebhookEntity,
  | 'id'
  | 'url'
  | 'format'
  | 'contentType'
  | 'description'
  | 'types'
  | 'courseIds'
  | 'username'
  | 'secret'
  | 'pauseReason'
  | 'queuedTo'
  | 'createdAt'
>;

interface BatchOutcome {
  lastSuccessAt: Date | null;
  pauseReason: PauseReason | undefined;
  backOffTimes: Date[];
}

@Injectable()
export class WebhookRepository {
  constructor(private readonly db: Database) {}

  findById(id: string): Promise<WebhookEntity | null> {
    return this.db.repository(WebhookEntity).findOneBy({ id });
  }

  /** The lock lasts until the transaction ends. */
  async findAndLock(id: string): Promise<WebhookEntity | undefined> {
    const [webhook] = await this.db.query<WebhookEntity>(
      `select ${COLUMNS} from admin.webhooks where id = $1 for no key update`,
      [id],
    );
    return webhook;
  }

  /** Oldest first. */
  list(): Promise<WebhookEntity[]> {
    return this.db.repository(WebhookEntity).find({ order: { createdAt: 'ASC', id: 'ASC' } });
  }

  async listIdsWithWork(now: Date): Promise<string[]> {
    const rows = await this.db.query<{ id: string }>(
      `select id from admin.webhooks webhook
       where pause_reason is null and (resting_until is null or resting_until <= $1) and (
         queued_to < (select max(position) from admin.feed)
         or exists (select from admin.deliveries where webhook_id = webhook.id and due_at <= $1)
       )`,
      [now],
    );
    return rows.map(({ id }) => id);
  }

  count(): Promise<number> {
    return this.db.repository(WebhookEntity).count();
  }

  /** Including those that have paused themselves, but not those that an admin has. */
  async countFailing(): Promise<number> {
    const rows = await this.db.query(
      `select from admin.webhooks webhook where pause_reason is distinct from 'admin' and exists (
         select from admin.deliveries
         where webhook_id = webhook.id and due_at is not null and failing_since is not null
       )`,
    );
    return rows.length;
  }

  async create(webhook: NewWebhook): Promise<void> {
    await this.db.repository(WebhookEntity).insert(webhook);
  }

  /** Settings that are left out keep their values. */
  async updateSettings(
    id: string,
    change: WebhookChange,
    pauseReason: PauseReason | null,
  ): Promise<void> {
    const { url, description, types, username, password, contentType, courseIds } = change;
    await this.db.query(
      `update admin.webhooks set url = coalesce($2, url), description = coalesce($3, description),
         types = coalesce($4, types), username = coalesce($5, username),
         secret = coalesce($6, secret), pause_reason = $7,
         content_type = coalesce($8, content_type), course_ids = coalesce($9, course_ids),
         version = version + 1
       where id = $1`,
      [id, url, description, types, username, password, pauseReason, contentType, courseIds],
    );
  }

  async saveSecrets(
    id: string,
    secrets: Pick<WebhookEntity, 'secret' | 'oldSecret' | 'oldSecretUntil'>,
  ): Promise<void> {
    await this.db.repository(WebhookEntity).update(id, secrets);
  }

  async setQueuedTo(id: string, position: number): Promise<void> {
    await this.db.query('update admin.webhooks set queued_to = $2 where id = $1', [id, position]);
  }

  /** An earlier pause keeps its reason, and the longest back-off holds. */
  async recordOutcome(id: string, outcome: BatchOutcome): Promise<void> {
    await this.db.query(
      `update admin.webhooks set last_success_at = $2, pause_reason = coalesce(pause_reason, $3),
         resting_until = greatest(resting_until, (select max(rest) from unnest($4::timestamptz[]) rest))
       where id = $1`,
      [id, outcome.lastSuccessAt, outcome.pauseReason, outcome.backOffTimes],
    );
  }

  /** Only for the record stores that have none yet. */
  async setHomePages(homePage: string): Promise<void> {
    const where: FindOptionsWhere<WebhookEntity> = { format: 'xapi', homePage: IsNull() };
    await this.db.repository(WebhookEntity).update(where, { homePage });
  }

  /** Says how many it found. */
  async pause(ids: string[], pauseReason: PauseReason): Promise<number> {
    const { affected } = await this.db
      .repository(WebhookEntity)
      .update({ id: In(ids) }, { pauseReason });
    return affected ?? 0;
  }

  /** Says how many it found. */
  async delete(ids: string[]): Promise<number> {
    const { affected } = await this.db.repository(WebhookEntity).delete({ id: In(ids) });
    return affected ?? 0;
  }
}
