import type { EventOf } from '@academy/contracts';
import { Reaction } from '@academy/event-sourcing';
import { causedBy } from '@academy/platform';
import { AccountRepository } from '../account/account.repository';
import { StaffService } from './staff.service';

const DELETED = 'academy.catalogue.course-deleted.v1';

/** Takes the role from the instructors of a course that is gone. */
@Reaction()
export class CourseDeletionReaction implements Reaction<typeof DELETED> {
  readonly types = [DELETED] as const;

  constructor(
    private readonly accounts: AccountRepository,
    private readonly staff: StaffService,
  ) {}

  async react(events: EventOf<typeof DELETED>[]): Promise<void> {
    for (const event of events) {
      const assignment = { role: 'instructor', courseId: event.data.courseId } as const;
      for (const { id: userId } of await this.accounts.listStaff(assignment.courseId)) {
        await this.staff.execute({ type: 'remove', userId, assignment }, causedBy(event));
      }
    }
  }
}
