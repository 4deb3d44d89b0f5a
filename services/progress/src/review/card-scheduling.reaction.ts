import type { EventOf } from '@academy/contracts';
import { EventStore, Reaction } from '@academy/event-sourcing';
import { causedBy, LiveUpdatesService } from '@academy/platform';
import { isAnsweredRight } from '../quiz/quiz-attempt.decider';
import { QuizAttemptService } from '../quiz/quiz-attempt.service';
import { cardStream, type CardCommand } from './card.decider';

const GRADED = 'academy.progress.attempt-graded.v1';

/** A pass puts all of an attempt's questions into review, and a failure those that it missed. */
@Reaction()
export class CardSchedulingReaction implements Reaction<typeof GRADED> {
  readonly types = [GRADED] as const;

  constructor(
    private readonly store: EventStore,
    private readonly attempts: QuizAttemptService,
    private readonly live: LiveUpdatesService,
  ) {}

  async react(events: EventOf<typeof GRADED>[]): Promise<void> {
    for (const event of events) {
      const { attemptId, learnerId, moduleId, day, passed } = event.data;
      const attempt = await this.attempts.findById(learnerId, attemptId);
      if (!attempt) continue;

      const commands = attempt.questions.map(({ id }): CardCommand => ({
        type: 'schedule',
        learnerId,
        moduleId,
        questionId: id,
        day,
        correct: isAnsweredRight(attempt, id),
      }));
      await this.store.executeAll(
        commands
          .filter(({ correct }) => passed || !correct)
          .map((command) => ({ stream: cardStream(command), command, context: causedBy(event) })),
      );
      this.live.notify(learnerId, { type: 'review' });
    }
  }
}
