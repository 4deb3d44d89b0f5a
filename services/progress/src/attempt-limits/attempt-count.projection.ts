import { Projection, type EventHandlers } from '@academy/event-sourcing';
import { AttemptCountRepository } from './attempt-count.repository';

/** Every attempt counts, also one from before its quiz had a limit. */
@Projection()
export class AttemptCountProjection implements Projection {
  readonly name = 'attempt_counts';
  readonly version = 1;
  readonly tables = ['progress.attempt_counts'];

  constructor(private readonly repository: AttemptCountRepository) {}

  readonly on: EventHandlers = {
    'academy.progress.attempt-started.v1': ({ data }) => this.repository.addAttempt(data),
    'academy.progress.extra-attempt-allowed.v1': ({ data }) =>
      this.repository.saveAllowed(data, data.allowed),
  };
}
