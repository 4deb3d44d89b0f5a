import { Projection, type EventHandlers } from '@academy/event-sourcing';
import { StartedGoalRepository } from './started-goal.repository';

@Projection()
export class StartedGoalProjection implements Projection {
  readonly name = 'pursuits';
  readonly version = 2;
  readonly tables = ['progress.pursuits'];

  constructor(private readonly repository: StartedGoalRepository) {}

  readonly on: EventHandlers = {
    'academy.progress.pursuit-begun.v1': ({ data: { learnerId, ...goal } }) =>
      this.repository.create(learnerId, goal),
  };
}
