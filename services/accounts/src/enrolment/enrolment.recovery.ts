import { PENDING_COURSE } from '@academy/contracts';
import { latestBy, type Recovery, type Restore } from '@academy/event-sourcing';
import { Injectable } from '@nestjs/common';
import { EnrolmentRepository } from './enrolment.repository';

/** Ends access at once. `payments` will too, but its events wait behind the replay of its log. */
@Injectable()
export class EnrolmentRecovery implements Recovery {
  constructor(private readonly enrolments: EnrolmentRepository) {}

  async recover({ entries }: Restore): Promise<string[]> {
    const latest = latestBy('userId', ['access-given', 'access-ended'], entries);
    const ended = [...latest]
      .filter(([, { ids }]) => ids.hasAccess === 'false')
      .map(([userId]) => ({ userId, courseId: PENDING_COURSE.id, hasAccess: false }));
    await this.enrolments.saveChanges(ended);
    return [];
  }
}
