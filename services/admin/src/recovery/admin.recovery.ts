import { idsIn, tally, type Recovery, type Restore } from '@academy/event-sourcing';
import { Clock, Database } from '@academy/platform';
import { Injectable } from '@nestjs/common';
import { Feed } from '../feed/feed.service';
import { ApiKeyRepository } from '../api-keys/api-key.repository';
import { newSecret } from '../webhooks/formats/standard-webhooks';

@Injectable()
export class AdminRecovery implements Recovery {
  constructor(
    private readonly db: Database,
    private readonly keys: ApiKeyRepository,
    private readonly feed: Feed,
    private readonly clock: Clock,
  ) {}

  async recover(restore: Restore): Promise<string[]> {
    const { entries, isJournalWhole, feedEnd, backupTime } = restore;
    // No feed grows by an event each millisecond, so the time is past any number that it has used.
    if (feedEnd === null) await this.feed.skipTo(this.clock.now().getTime(), backupTime);
    else await this.feed.skipTo(feedEnd);

    const revoked = await this.keys.revoke(idsIn(entries, 'api-key-revoked', 'id'));
    const suspended = isJournalWhole ? 0 : await this.keys.suspendAll();
    return [
      ...tally('API keys revoked again', revoked),
      ...tally('API keys suspended until an admin confirms them, under Integrations', suspended),
      ...(await this.recoverWebhooks(restore)),
    ];
  }

  /** The journal says that a webhook changed, but not how. So it waits for an admin. */
  private async recoverWebhooks({ entries }: Restore): Promise<string[]> {
    const deleted = await this.db.query(
      'delete from admin.webhooks where id = any($1) returning id',
      [idsIn(entries, 'webhook-deleted', 'id')],
    );
    const rotated = idsIn(entries, 'webhook-secret-changed', 'id');
    for (const id of rotated) {
      await this.db.query(
        'update admin.webhooks set secret = $2, old_secret = null, old_secret_until = null where id = $1',
        [id, newSecret()],
      );
    }
    const paused = await this.db.query(
      "update admin.webhooks set pause_reason = 'restored' where id = any($1) returning id",
      [[...rotated, ...idsIn(entries, 'webhook-changed', 'id')]],
    );
    return [
      ...tally('Webhooks deleted again', deleted.length),
      ...tally('Webhooks paused, as their settings or secret had changed', paused.length),
    ];
  }
}
