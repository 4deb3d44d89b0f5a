import { idsIn, latestBy, tally, type Recovery, type Restore } from '@academy/event-sourcing';
import { Clock } from '@academy/platform';
import { Injectable } from '@nestjs/common';
import { ApiKeyRepository } from '../api-keys/api-key.repository';
import { FeedRepository } from '../feed/feed.repository';
import { newSecret } from '../webhooks/formats/standard-webhooks';
import { WebhookRepository } from '../webhooks/webhook.repository';

@Injectable()
export class AdminRecovery implements Recovery {
  constructor(
    private readonly keys: ApiKeyRepository,
    private readonly clock: Clock,
    private readonly feedRepository: FeedRepository,
    private readonly webhookRepository: WebhookRepository,
  ) {}

  async recover(restore: Restore): Promise<string[]> {
    const { entries, isJournalWhole, feedEnd, backupTime } = restore;
    // No feed grows by an event each millisecond, so the time is past any number that it has used.
    if (feedEnd === null) await this.feedRepository.addGap(this.clock.now().getTime(), backupTime);
    else await this.feedRepository.addGap(feedEnd);

    const lost = await this.recordLostKeys(restore);
    const revoked = await this.keys.revoke(idsIn(entries, 'api-key-revoked', 'id'));
    const suspended = isJournalWhole ? 0 : await this.keys.suspendAll();
    return [
      ...tally('Lost API keys of other shops, to replace under API keys', lost),
      ...tally('API keys revoked again', revoked),
      ...tally('API keys suspended until an admin confirms them, under Integrations', suspended),
      ...(await this.recoverWebhooks(restore)),
    ];
  }

  /** The restore keeps the grants that such a key gave, and only a key that replaces it can end them. */
  private async recordLostKeys({ entries }: Restore): Promise<number> {
    let count = 0;
    for (const [id, { ids, time }] of latestBy('id', ['granting-key-made'], entries)) {
      if (await this.keys.findById(id)) continue;
      await this.keys.create({
        id,
        name: 'Lost in a restore',
        hash: `lost-${id}`,
        hint: 'lost',
        scopes: ['access:write'],
        courseIds: JSON.parse(ids.course_ids ?? '[]') as string[],
        givesMainCourseOnly: false,
        grantorId: ids.grantor_id ?? id,
        createdAt: new Date(time),
        lastUsedAt: null,
        revokedAt: this.clock.now(),
        suspendedAt: null,
      });
      count++;
    }
    return count;
  }

  /** The journal says that a webhook changed, but not how. So it waits for an admin. */
  private async recoverWebhooks({ entries }: Restore): Promise<string[]> {
    const deleted = await this.webhookRepository.delete(idsIn(entries, 'webhook-deleted', 'id'));
    const rotated = idsIn(entries, 'webhook-secret-changed', 'id');
    for (const id of rotated) {
      await this.webhookRepository.saveSecrets(id, {
        secret: newSecret(),
        oldSecret: null,
        oldSecretUntil: null,
      });
    }
    const changed = [...rotated, ...idsIn(entries, 'webhook-changed', 'id')];
    const paused = await this.webhookRepository.pause(changed, 'restored');
    return [
      ...tally('Webhooks deleted again', deleted),
      ...tally('Webhooks paused, as their settings or secret had changed', paused),
    ];
  }
}
