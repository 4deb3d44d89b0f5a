import type { LearningEvent, RecordedEvent, TimeStudied } from '@academy/contracts';
import { Projection, type EventHandlers } from '@academy/event-sourcing';
import { LearningRepository, type ProgressGain } from './learning.repository';

/** Keeps a row for each learner and module, which `GET /api/progress` reads. */
@Projection()
export class LearningProjection implements Projection {
  readonly name = 'module_progress';
  readonly version = 1;
  readonly tables = ['progress.module_progress'];

  constructor(private readonly repository: LearningRepository) {}

  readonly on: EventHandlers = {
    'academy.progress.section-completed.v1': (event) =>
      this.add(event, { sectionIds: [event.data.sectionId] }),
    'academy.progress.exercise-completed.v1': (event) =>
      this.add(event, { exerciseIds: [event.data.sectionId] }),
    'academy.progress.video-watched.v1': (event) => this.add(event, { videoWatched: true }),
    'academy.progress.quiz-score-raised.v1': (event) =>
      this.add(event, { quizScore: event.data.score }),
    'academy.progress.quiz-passed.v1': (event) => this.add(event, { quizPassed: true }),
    'academy.progress.module-completed.v1': (event) =>
      this.add(event, { completion: { day: event.data.day, at: event.time } }),
    'academy.progress.time-studied.v1': (event) => this.add(event, { seconds: event.data.seconds }),
  };

  private add(
    event: RecordedEvent<LearningEvent | TimeStudied>,
    gain: ProgressGain,
  ): Promise<void> {
    const { learnerId, moduleId } = event.data;
    return this.repository.add(
      { learnerId, moduleId, time: event.time, isWorkOnModule: isWorkOnModule(event) },
      gain,
    );
  }
}

/** What a job does, as after an edit, is not work on the module, and nor is the daily review. */
function isWorkOnModule(event: RecordedEvent<LearningEvent | TimeStudied>): boolean {
  if (event.type === 'academy.progress.time-studied.v1' && event.data.inReview) return false;
  return event.actorid === event.data.learnerId;
}
