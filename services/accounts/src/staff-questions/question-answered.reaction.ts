import type { EventOf } from '@academy/contracts';
import { Reaction } from '@academy/event-sourcing';
import { causedBy, MailQueue, Settings } from '@academy/platform';
import { AccountRepository } from '../account/account.repository';
import { answeredMail } from './staff-question.mail';

const ANSWERED = 'academy.mentor.staff-question-answered.v1';

/** Tells a learner that staff have answered, as only this service knows their address. */
@Reaction()
export class QuestionAnsweredReaction implements Reaction<typeof ANSWERED> {
  readonly types = [ANSWERED] as const;

  constructor(
    private readonly accounts: AccountRepository,
    private readonly mail: MailQueue,
    private readonly settings: Settings,
  ) {}

  async react(events: EventOf<typeof ANSWERED>[]): Promise<void> {
    for (const event of events) {
      const account = await this.accounts.findById(event.data.learnerId);
      if (!account) continue;
      const message = answeredMail(account.email, event.data, this.settings);
      await this.mail.queue({ ...message, userId: account.id }, causedBy(event));
    }
  }
}
