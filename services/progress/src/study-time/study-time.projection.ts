import { Projection, type EventHandlers } from '@academy/event-sourcing';
import { StudyTimeRepository } from './study-time.repository';

@Projection()
export class StudyTimeProjection implements Projection {
  readonly name = 'daily_time';
  readonly version = 1;
  readonly tables = ['progress.daily_time'];

  constructor(private readonly repository: StudyTimeRepository) {}

  readonly on: EventHandlers = {
    'academy.progress.time-studied.v1': ({ data }) => this.repository.addSeconds(data),
  };
}
