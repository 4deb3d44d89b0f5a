import type { RequestContext } from '@academy/contracts';
import { LiveUpdates } from '@academy/platform';
import { Injectable } from '@nestjs/common';
import { Tombstones } from '../tombstones/tombstone.repository';
import { AccountMailRepository, type UnaddressedMessage } from './account-mail.repository';

/**
 * Mail to an account. Only `accounts` knows its current address, so the message waits here until
 * the gateway has looked that up. A copy of the address would go stale.
 */
@Injectable()
export class AccountMail {
  constructor(
    private readonly waiting: AccountMailRepository,
    private readonly tombstones: Tombstones,
    private readonly live: LiveUpdates,
  ) {}

  async queue(
    userId: string,
    message: UnaddressedMessage | null,
    { requestId }: RequestContext,
  ): Promise<void> {
    if (await this.tombstones.has(userId)) return;
    await this.waiting.add(userId, { message, requestId });
    // This also wakes the gateway's `MailAddresser`.
    this.live.tell(userId, { type: 'billing' });
  }
}
