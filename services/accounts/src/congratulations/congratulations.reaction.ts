import type { CertificateNames, EventOf } from '@academy/contracts';
import type { Reaction } from '@academy/event-sourcing';
import { causedBy, Database, Mail, Settings } from '@academy/platform';
import { Injectable } from '@nestjs/common';
import { Profile } from '../account/profile.entity';
import { CertificateNamesRepository } from '../certificate-names/certificate-name.repository';

const COMPLETED = 'academy.progress.course-completed.v1';

/** Fixes the names on a new certificate and mails it, as only this service knows the learner. */
@Injectable()
export class CongratulationsReaction implements Reaction<typeof COMPLETED> {
  readonly types = [COMPLETED] as const;

  constructor(
    private readonly db: Database,
    private readonly names: CertificateNamesRepository,
    private readonly mail: Mail,
    private readonly settings: Settings,
  ) {}

  async react(events: EventOf<typeof COMPLETED>[]): Promise<void> {
    for (const event of events) {
      const { learnerId, certificateId } = event.data;
      const profile = await this.db.repository(Profile).findOneBy({ id: learnerId });
      const names = await this.names.findOrFix({ certificateId, learnerId, issuedAt: event.time });
      if (!profile) continue;

      const message = names ? this.ready(names, certificateId) : this.awaitingName();
      await this.mail.queue(
        { ...message, to: profile.email, userId: learnerId, bulk: true },
        causedBy(event),
      );
    }
  }

  private ready({ name, courseName }: CertificateNames, certificateId: string) {
    const text = `You have finished ${courseName}. Congratulations! Your certificate is in the name of ${name}. Print it, or download it as an Open Badge:

${this.settings.signInLink('/certificate')}

Anyone to whom you give this address can check that it is real:
${this.settings.address}/certificate/${certificateId}`;
    return { subject: 'Your certificate is ready', text };
  }

  private awaitingName() {
    const text = `You have finished the course. Congratulations! To get your certificate, sign in and give the name that it should show:

${this.settings.signInLink('/certificate')}`;
    return { subject: 'Your certificate needs your name', text };
  }
}
