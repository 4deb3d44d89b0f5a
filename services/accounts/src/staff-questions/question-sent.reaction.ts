import type { Account, EventOf } from '@academy/contracts';
import { Reaction } from '@academy/event-sourcing';
import { causedBy, MailQueue, Settings } from '@academy/platform';
import { AccountRepository } from '../account/account.repository';
import { waitingMail } from './staff-question.mail';

const SENT = 'academy.mentor.staff-question-sent.v1';

/** Tells a course's staff when its inbox stops being empty, so that a busy day makes one mail. */
@Reaction()
export class QuestionSentReaction implements Reaction<typeof SENT> {
  readonly types = [SENT] as const;

  constructor(
    private readonly accounts: AccountRepository,
    private readonly mail: MailQueue,
    private readonly settings: Settings,
  ) {}

  async react(events: EventOf<typeof SENT>[]): Promise<void> {
    for (const event of events.filter(({ data }) => data.isFirstWaiting)) {
      for (const { id, email } of await this.listRecipients(event.data.courseId)) {
        const message = waitingMail(email, event.data, this.settings);
        await this.mail.queue({ ...message, userId: id }, causedBy(event));
      }
    }
  }

  /** The course's instructors, or the admins if it has none. */
  private async listRecipients(courseId: string): Promise<Account[]> {
    const instructors = await this.accounts.listStaff(courseId);
    if (instructors.length > 0) return instructors;
    return (await this.accounts.listStaff()).filter(({ role }) => role === 'admin');
  }
}
