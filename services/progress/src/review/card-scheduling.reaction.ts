import type { EventOf } from '@academy/contracts';
import { EventStore, type Reaction } from '@academy/event-sourcing';
import { causedBy, LiveUpdates } from '@academy/platform';
import { Injectable } from '@nestjs/common';
import { QuizAttempts } from '../quiz/quiz-attempt.service';
import { cardStream } from './card.decider';

const GRADED = 'academy.progress.attempt-graded.v1';

/** A pass puts all of a quiz's questions into review, and a failure those that it missed. */
@Injectable()
export class ReviewReaction implements Reaction<typeof GRADED> {
  readonly types = [GRADED] as const;

  constructor(
    private readonly store: EventStore,
    private readonly attempts: QuizAttempts,
    private readonly live: LiveUpdates,
  ) {}

  async react(events: EventOf<typeof GRADED>[]): Promise<void> {
    for (const event of events) {
      const { attemptId, learnerId, moduleId, day, passed } = event.data;
      const attempt = await this.attempts.load(attemptId, learnerId);
      if (!attempt) continue;

      const tasks = attempt.questions.flatMap(({ id: questionId, correctAnswer }) => {
        const correct = attempt.answers.get(questionId) === correctAnswer;
        if (correct && !passed) return [];
        const command = {
          type: 'schedule',
          learnerId,
          moduleId,
          questionId,
          day,
          correct,
        } as const;
        return { stream: cardStream(command), command, context: causedBy(event) };
      });
      await this.store.executeAll(tasks);
      this.live.tell(learnerId, { type: 'review' });
    }
  }
}
