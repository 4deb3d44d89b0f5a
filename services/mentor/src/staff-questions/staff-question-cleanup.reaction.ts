import type { EventOf } from '@academy/contracts';
import { Reaction } from '@academy/event-sourcing';
import { StaffQuestionRepository } from './staff-question.repository';

const DELETED = 'academy.catalogue.course-deleted.v1';

/** Deletes the questions to the staff of a course that is gone. */
@Reaction()
export class StaffQuestionCleanupReaction implements Reaction<typeof DELETED> {
  readonly types = [DELETED] as const;

  constructor(private readonly questions: StaffQuestionRepository) {}

  async react(events: EventOf<typeof DELETED>[]): Promise<void> {
    for (const { data } of events) await this.questions.deleteByCourse(data.courseId);
  }
}
