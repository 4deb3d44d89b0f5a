import type { EventOf } from '@academy/contracts';
import { Reaction } from '@academy/event-sourcing';
import { causedBy } from '@academy/platform';
import { StreakRepository } from './streak.repository';
import { StreakService } from './streak.service';

const TYPES = [
  'academy.progress.section-completed.v1',
  'academy.progress.exercise-completed.v1',
  'academy.progress.work-handed-in.v1',
  'academy.progress.video-watched.v1',
  'academy.progress.question-answered.v1',
  'academy.progress.answer-saved.v1',
  'academy.progress.card-reviewed.v1',
  'academy.progress.time-studied.v1',
] as const;

type StudyEvent = EventOf<(typeof TYPES)[number]>;

/** The first study of a learner's day extends their streak. */
@Reaction()
export class StreakReaction implements Reaction<StudyEvent['type']> {
  readonly types = TYPES;

  constructor(
    private readonly repository: StreakRepository,
    private readonly streaks: StreakService,
  ) {}

  async react(events: StudyEvent[]): Promise<void> {
    const studies = events.filter(countsAsStudy);
    // Nearly every event is of a day that counts already, and one query sets all those aside.
    const uncounted = await this.repository.findUncountedIndexes(studies.map(({ data }) => data));
    for (const event of studies.filter((_, index) => uncounted.has(index))) {
      await this.streaks.countDay(event.data, new Date(event.time), causedBy(event));
    }
  }
}

function countsAsStudy({ type, data, actorid }: StudyEvent): boolean {
  // Staff may pass an exercise on a day when its learner does nothing.
  if (type === 'academy.progress.exercise-completed.v1') return actorid === data.learnerId;
  if (type !== 'academy.progress.time-studied.v1') return true;
  // Reading counts once there has been a minute of it: opening a page is not studying.
  return data.secondsThatDay >= 60 && !data.late;
}
