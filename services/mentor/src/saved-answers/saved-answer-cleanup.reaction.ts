import type { EventOf } from '@academy/contracts';
import { Reaction } from '@academy/event-sourcing';
import { SavedAnswerRepository } from './saved-answer.repository';

const DELETED = 'academy.catalogue.course-deleted.v1';

/** Deletes the saved answers of a course that is gone. */
@Reaction()
export class SavedAnswerCleanupReaction implements Reaction<typeof DELETED> {
  readonly types = [DELETED] as const;

  constructor(private readonly answers: SavedAnswerRepository) {}

  async react(events: EventOf<typeof DELETED>[]): Promise<void> {
    for (const { data } of events) await this.answers.deleteByCourse(data.courseId);
  }
}
