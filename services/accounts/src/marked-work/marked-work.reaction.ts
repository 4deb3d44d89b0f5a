import type { EventOf } from '@academy/contracts';
import { Reaction } from '@academy/event-sourcing';
import { causedBy, MailQueue, Settings } from '@academy/platform';
import { AccountRepository } from '../account/account.repository';
import { markedWorkMail } from './marked-work.mail';

const REVIEWED = 'academy.progress.work-reviewed.v1';

/** Tells a learner that staff have marked their work, as only this service knows their address. */
@Reaction()
export class MarkedWorkReaction implements Reaction<typeof REVIEWED> {
  readonly types = [REVIEWED] as const;

  constructor(
    private readonly accounts: AccountRepository,
    private readonly mail: MailQueue,
    private readonly settings: Settings,
  ) {}

  async react(events: EventOf<typeof REVIEWED>[]): Promise<void> {
    for (const event of events) {
      const account = await this.accounts.findById(event.data.learnerId);
      if (!account) continue;
      const message = markedWorkMail(account.email, event.data, this.settings);
      await this.mail.queue({ ...message, userId: account.id }, causedBy(event));
    }
  }
}
