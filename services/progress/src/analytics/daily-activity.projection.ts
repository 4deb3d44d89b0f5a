import type { EventOf } from '@academy/contracts';
import { Projection, type BatchProjection } from '@academy/event-sourcing';
import { DailyActivityRepository, type ActivityGain } from './daily-activity.repository';

const TYPES = [
  'academy.progress.time-studied.v1',
  'academy.progress.question-answered.v1',
  'academy.progress.answer-saved.v1',
  'academy.progress.card-reviewed.v1',
] as const;

type ActivityEvent = EventOf<(typeof TYPES)[number]>;

/** Sums up, by day and module, the events of which a learner makes more for as long as they study. */
@Projection()
export class DailyActivityProjection implements BatchProjection<ActivityEvent['type']> {
  readonly name = 'daily_activity';
  readonly version = 1;
  readonly tables = ['progress.daily_activity'];
  readonly types = TYPES;

  constructor(private readonly repository: DailyActivityRepository) {}

  apply(events: ActivityEvent[]): Promise<void> {
    return this.repository.add(events.map(toActivityGain));
  }
}

function toActivityGain({ type, data }: ActivityEvent): ActivityGain {
  const { learnerId, moduleId, day } = data;
  const gain = { learnerId, moduleId, day, seconds: 0, answerKey: null };
  switch (type) {
    case 'academy.progress.time-studied.v1':
      return { ...gain, seconds: data.seconds };
    case 'academy.progress.question-answered.v1':
    case 'academy.progress.answer-saved.v1':
      return { ...gain, answerKey: `quiz:${data.questionId}` };
    case 'academy.progress.card-reviewed.v1':
      return { ...gain, answerKey: `review:${data.questionId}` };
  }
}
