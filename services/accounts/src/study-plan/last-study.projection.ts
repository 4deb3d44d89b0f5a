import { Projection, type EventHandlers } from '@academy/event-sourcing';
import { LastStudyRepository } from './last-study.repository';

/** A copy of each learner's latest day of study, so that nobody is reminded of what they have done. */
@Projection()
export class LastStudyProjection implements Projection {
  readonly name = 'last_study';
  readonly version = 1;
  readonly tables = ['accounts.last_study'];

  constructor(private readonly lastStudy: LastStudyRepository) {}

  readonly on: EventHandlers = {
    'academy.progress.streak-extended.v1': ({ data }) =>
      this.lastStudy.save(data.learnerId, data.day, data.streak),
  };
}
