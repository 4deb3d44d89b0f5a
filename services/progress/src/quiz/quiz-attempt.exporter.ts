import type { AttemptEvent, DataSubject } from '@academy/contracts';
import { EventLog, Exporter } from '@academy/event-sourcing';
import { Clock } from '@academy/platform';
import { quizAttemptDecider, type Attempt } from './quiz-attempt.decider';
import { toAttemptView } from './quiz-attempt.view';
import { TypedAnswerRepository } from './typed-answer.repository';

@Exporter()
export class QuizAttemptExporter implements Exporter {
  constructor(
    private readonly log: EventLog,
    private readonly typedAnswers: TypedAnswerRepository,
    private readonly clock: Clock,
  ) {}

  async export({ userId }: DataSubject) {
    const events = await this.log.readByOwner<AttemptEvent>(userId, {
      types: [
        'academy.progress.attempt-started.v1',
        'academy.progress.question-answered.v1',
        'academy.progress.answer-saved.v1',
        'academy.progress.answer-cleared.v1',
        'academy.progress.attempt-graded.v1',
      ],
    });

    const attempts = new Map<string, Attempt>();
    for (const event of events) {
      const { attemptId } = event.data;
      const attempt = quizAttemptDecider.evolve(attempts.get(attemptId) ?? null, event);
      if (attempt) attempts.set(attemptId, attempt);
    }
    const now = this.clock.now();
    const quizAttempts = [];
    for (const attempt of attempts.values()) {
      const typed = await this.typedAnswers.findByAttempt(attempt);
      quizAttempts.push(toAttemptView(attempt, now, { typed }));
    }
    return { quizAttempts };
  }
}
