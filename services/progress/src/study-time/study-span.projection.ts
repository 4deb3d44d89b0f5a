import { Projection, type EventHandlers } from '@academy/event-sourcing';
import { StudyTimeRepository } from './study-time.repository';

/** The moments that have been counted as study, so that a late report can claim only the others. */
@Projection()
export class StudySpanProjection implements Projection {
  readonly name = 'study_spans';
  readonly version = 1;
  readonly tables = ['progress.study_spans'];

  constructor(private readonly repository: StudyTimeRepository) {}

  readonly on: EventHandlers = {
    'academy.progress.time-studied.v1': ({ data, time }) => this.repository.addSpan(data, time),
  };
}
