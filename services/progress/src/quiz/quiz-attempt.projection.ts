import { Projection, type EventHandlers } from '@academy/event-sourcing';
import { QuizAttemptRepository } from './quiz-attempt.repository';

@Projection()
export class QuizAttemptProjection implements Projection {
  readonly name = 'latest_attempts';
  readonly version = 1;
  readonly tables = ['progress.latest_attempts'];

  constructor(private readonly repository: QuizAttemptRepository) {}

  readonly on: EventHandlers = {
    'academy.progress.attempt-started.v1': ({ data }) => this.repository.saveLatest(data),
    'academy.progress.attempt-graded.v1': async ({ data }) => {
      if (data.passed) await this.repository.savePass(data);
    },
  };
}
