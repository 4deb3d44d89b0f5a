import type { InputOf, RequestContext } from '@academy/contracts';
import { LiveUpdatesService, MailQueue, MailRepository } from '@academy/platform';
import { Injectable } from '@nestjs/common';
import { PaymentsLock } from '../lock/payments.lock';
import { TombstoneRepository } from '../tombstones/tombstone.repository';
import { AccountMailRepository, type UnaddressedMessage } from './account-mail.repository';

/**
 * Mail to an account. Only `accounts` knows its current address, so the message waits here until
 * the gateway has looked that up. A copy of the address would go stale.
 */
@Injectable()
export class AccountMailService {
  constructor(
    private readonly accountMailRepository: AccountMailRepository,
    private readonly tombstones: TombstoneRepository,
    private readonly live: LiveUpdatesService,
    private readonly lock: PaymentsLock,
    private readonly mailRepository: MailRepository,
    private readonly mail: MailQueue,
  ) {}

  async queue(
    userId: string,
    message: UnaddressedMessage | null,
    { requestId }: RequestContext,
  ): Promise<void> {
    if (await this.tombstones.isErased(userId)) return;
    await this.accountMailRepository.add(userId, { message, requestId });
    // This also wakes the gateway's `MailAddressWorker`.
    this.live.notify(userId, { type: 'billing' });
  }

  listRecipients() {
    return this.accountMailRepository.listRecipients();
  }

  /** Several gateways may say so at once. Only the first finds the mail. */
  sendWaiting({ userId, email }: InputOf<'payments.address-mail'>) {
    return this.lock.run(async () => {
      const taken = await this.accountMailRepository.take(userId);
      if (!email) return;

      await this.mailRepository.readdress(userId, email);
      for (const { message, requestId } of taken) {
        if (message)
          await this.mail.queue({ ...message, userId, to: email }, { actor: null, requestId });
      }
    });
  }
}
