import { MAIN_COURSE_ID } from '@academy/contracts';
import type { Recovery, Restore } from '@academy/event-sourcing';
import { Injectable } from '@nestjs/common';
import { EnrolmentRepository, type EnrolmentChange } from './enrolment.repository';

/** Ends access at once. `payments` will too, but its events wait behind the replay of its log. */
@Injectable()
export class EnrolmentRecovery implements Recovery {
  constructor(private readonly enrolments: EnrolmentRepository) {}

  async recover({ entries }: Restore): Promise<string[]> {
    const latest = new Map<string, EnrolmentChange>();
    for (const { kind, ids } of entries) {
      // An entry from a release with one course names none.
      const { userId, courseId = MAIN_COURSE_ID, hasAccess } = ids;
      if (!userId || (kind !== 'access-given' && kind !== 'access-ended')) continue;
      latest.set(`${userId} ${courseId}`, {
        userId,
        courseId,
        hasAccess: hasAccess !== 'false',
        accessEndsAt: null,
      });
    }
    await this.enrolments.saveChanges([...latest.values()].filter(({ hasAccess }) => !hasAccess));
    return [];
  }
}
