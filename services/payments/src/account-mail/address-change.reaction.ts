import type { EventOf } from '@academy/contracts';
import type { Reaction } from '@academy/event-sourcing';
import { causedBy, MailRepository } from '@academy/platform';
import { Injectable } from '@nestjs/common';
import { AccountMail } from './account-mail.service';

const CHANGED = 'academy.accounts.email-changed.v1';

/** Mail that the former address did not take follows the account to its new one. */
@Injectable()
export class AddressChangeReaction implements Reaction<typeof CHANGED> {
  readonly types = [CHANGED] as const;

  constructor(
    private readonly unsent: MailRepository,
    private readonly mail: AccountMail,
  ) {}

  async react(events: EventOf<typeof CHANGED>[]): Promise<void> {
    for (const event of events) {
      const { userId } = event.data;
      const unsent = await this.unsent.listUnsent(userId, null);
      if (unsent.length > 0) await this.mail.queue(userId, null, causedBy(event));
    }
  }
}
