import type { EventOf } from '@academy/contracts';
import { Reaction } from '@academy/event-sourcing';
import { causedBy } from '@academy/platform';
import { CertificateService } from './certificate.service';

const COMPLETED = 'academy.progress.module-completed.v1';

/** Issues the certificate when a completed module was the learner's last. */
@Reaction()
export class CourseCompletionReaction implements Reaction<typeof COMPLETED> {
  readonly types = [COMPLETED] as const;

  constructor(private readonly certificates: CertificateService) {}

  react(events: EventOf<typeof COMPLETED>[]): Promise<void> {
    return this.certificates.issueIfDue(
      new Map(events.map((event) => [event.data.learnerId, causedBy(event)])),
    );
  }
}
