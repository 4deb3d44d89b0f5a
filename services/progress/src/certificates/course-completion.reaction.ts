import type { EventOf } from '@academy/contracts';
import { Reaction } from '@academy/event-sourcing';
import { causedBy } from '@academy/platform';
import { CertificateService } from './certificate.service';

const COMPLETED = 'academy.progress.module-completed.v1';

/** Issues the certificate when a completed module was the learner's last in its course. */
@Reaction()
export class CourseCompletionReaction implements Reaction<typeof COMPLETED> {
  readonly types = [COMPLETED] as const;

  constructor(private readonly certificates: CertificateService) {}

  async react(events: EventOf<typeof COMPLETED>[]): Promise<void> {
    for (const courseId of new Set(events.map(({ data }) => data.courseId))) {
      const inCourse = events.filter(({ data }) => data.courseId === courseId);
      await this.certificates.issueIfDue(
        courseId,
        new Map(inCourse.map((event) => [event.data.learnerId, causedBy(event)])),
      );
    }
  }
}
