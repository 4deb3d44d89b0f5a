import type { EventOf } from '@academy/contracts';
import { Reaction } from '@academy/event-sourcing';
import { causedBy, MailRepository } from '@academy/platform';
import { AccountMailService } from './account-mail.service';

const CHANGED = 'academy.accounts.email-changed.v1';

/** Mail that the former address did not take follows the account to its new one. */
@Reaction()
export class AddressChangeReaction implements Reaction<typeof CHANGED> {
  readonly types = [CHANGED] as const;

  constructor(
    private readonly mailRepository: MailRepository,
    private readonly accountMail: AccountMailService,
  ) {}

  async react(events: EventOf<typeof CHANGED>[]): Promise<void> {
    for (const event of events) {
      const { userId } = event.data;
      const unsent = await this.mailRepository.listUnsent(userId, null);
      if (unsent.length > 0) await this.accountMail.queue(userId, null, causedBy(event));
    }
  }
}
