import { ALL_COURSES, type EventOf } from '@academy/contracts';
import { Projection, type BatchProjection } from '@academy/event-sourcing';
import { ActivityRepository } from './activity.repository';
import { eventDay } from './event-day';

const TYPES = [
  'academy.progress.section-completed.v1',
  'academy.progress.video-watched.v1',
  'academy.progress.question-answered.v1',
  'academy.progress.answer-saved.v1',
  'academy.progress.card-reviewed.v1',
  'academy.progress.assessment-completed.v1',
  'academy.mentor.question-asked.v1',
] as const;
type Type = (typeof TYPES)[number];

/** Counts the learners who were active on each day: in each course, and in the academy as a whole. */
@Projection()
export class ActivityProjection implements BatchProjection<Type> {
  readonly name = 'visits';
  readonly version = 2;
  readonly tables = ['admin.visits', 'admin.last_visits', 'admin.active_counts'];
  readonly types = TYPES;

  constructor(private readonly activity: ActivityRepository) {}

  apply(events: EventOf<Type>[]): Promise<void> {
    return this.activity.record(
      events.flatMap((event) =>
        [event.data.courseId, ALL_COURSES].map((courseId) => ({
          learnerId: event.data.learnerId,
          courseId,
          day: eventDay(event),
        })),
      ),
    );
  }
}
