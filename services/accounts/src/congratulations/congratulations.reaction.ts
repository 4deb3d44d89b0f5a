import type { EventOf } from '@academy/contracts';
import { Reaction } from '@academy/event-sourcing';
import { causedBy, MailQueue, Settings } from '@academy/platform';
import { AccountRepository } from '../account/account.repository';
import { CertificateNameService } from '../certificate-names/certificate-name.service';
import { certificateReadyMail, nameNeededMail } from './congratulations.mail';

const COMPLETED = 'academy.progress.course-completed.v1';

/** Stores the names on a new certificate and mails it, as only this service knows the learner. */
@Reaction()
export class CongratulationsReaction implements Reaction<typeof COMPLETED> {
  readonly types = [COMPLETED] as const;

  constructor(
    private readonly accounts: AccountRepository,
    private readonly names: CertificateNameService,
    private readonly mail: MailQueue,
    private readonly settings: Settings,
  ) {}

  async react(events: EventOf<typeof COMPLETED>[]): Promise<void> {
    for (const event of events) {
      const { learnerId, certificateId, courseTitle } = event.data;
      const account = await this.accounts.findById(learnerId);
      const names = await this.names.findOrCreate({
        certificateId,
        learnerId,
        issuedAt: event.time,
        courseTitle,
      });
      if (!account) continue;

      const message = names
        ? certificateReadyMail(account, event.data, names, this.settings)
        : nameNeededMail(account, event.data, this.settings);
      await this.mail.queue({ ...message, userId: learnerId }, causedBy(event));
    }
  }
}
