import {
  type Actor,
  type InputOf,
  isCorrect,
  notFound,
  type QuickFeedback,
  type RequestContext,
  showQuickQuestion,
  toSolution,
} from '@academy/contracts';
import { EventStore } from '@academy/event-sourcing';
import { Clock, learnerDay, LiveUpdatesService } from '@academy/platform';
import { Injectable } from '@nestjs/common';
import { OutlineService } from '../outlines/outline.service';
import { requireAnswer } from '../quiz/read-answer';
import { cardStream, type CardCommand } from '../review/card.decider';

/** Grades the questions within a lesson. No answer is kept, and a miss leaves only a review card. */
@Injectable()
export class QuickQuestionService {
  constructor(
    private readonly store: EventStore,
    private readonly outlines: OutlineService,
    private readonly clock: Clock,
    private readonly live: LiveUpdatesService,
  ) {}

  async answer(
    { questionId, answer, ...ref }: InputOf<'progress.answer-quick-question'>,
    context: RequestContext<Actor>,
  ): Promise<QuickFeedback> {
    const { quickQuestions } = await this.outlines.getVersion(ref);
    const question = quickQuestions.find(({ id }) => id === questionId);
    if (!question) throw notFound('Question');

    const shown = showQuickQuestion(question);
    const correct = isCorrect(shown, requireAnswer(shown, answer));
    if (!correct) await this.addToReview(ref.moduleId, questionId, context);
    return { correct, ...toSolution(shown) };
  }

  private async addToReview(moduleId: string, questionId: string, context: RequestContext<Actor>) {
    const { actor } = context;
    const command: CardCommand = {
      type: 'schedule',
      learnerId: actor.id,
      moduleId,
      questionId,
      day: learnerDay(this.clock.now(), actor),
      correct: false,
    };
    const { events } = await this.store.execute(cardStream(command), command, context);
    if (events.length > 0) this.live.notify(actor.id, { type: 'review' });
  }
}
