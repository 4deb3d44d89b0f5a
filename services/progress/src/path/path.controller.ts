import type { Actor, CallRequest, RequestContext } from '@academy/contracts';
import { HandleCall, Clock, Database, learnerDay } from '@academy/platform';
import { Controller } from '@nestjs/common';
import { sittingsOf } from '../assessment/assessment.projection';
import { Learnings } from '../learning/learning.service';
import { viewOf } from '../quiz/quiz-attempt.view';
import { QuizAttempts } from '../quiz/quiz-attempt.service';
import { cardsOf } from '../review/card.projection';
import { streakOn } from '../streak/streak.decider';
import { habitOf } from '../streak/streak.projection';

/** The gateway makes the path, as it also knows the learner's goals and the modules' tags. */
@Controller()
export class PathController {
  constructor(
    private readonly db: Database,
    private readonly learnings: Learnings,
    private readonly attempts: QuizAttempts,
    private readonly clock: Clock,
  ) {}

  @HandleCall('progress.path-signals')
  async signals(context: RequestContext<Actor>) {
    const learnerId = context.actor.id;
    const progress = await this.learnings.all(learnerId);
    const [latest] = await sittingsOf(this.db, learnerId);
    const forgotten = (await cardsOf(this.db, learnerId)).filter(({ correct }) => !correct);

    const missed: Record<string, number> = {};
    for (const { moduleId, quizPassed, quizScore } of progress) {
      if (quizScore === null) continue;
      missed[moduleId] = quizPassed
        ? forgotten.filter((card) => card.moduleId === moduleId).length
        : await this.missedInQuiz(moduleId, context);
    }
    return { progress, skills: latest?.skills ?? [], missed };
  }

  @HandleCall('progress.situation')
  async situation(request: CallRequest<'progress.situation'>) {
    const { actor, input } = request;
    const now = this.clock.now();
    const newest = await this.attempts.newestOfEach(actor.id);
    const hasOpenAttempt = newest.some(({ openUntil }) => openUntil && now < new Date(openUntil));
    const last = newest.find(({ moduleId }) => moduleId === input.moduleId) ?? newest[0];
    const attempt = last && (await this.attempts.latest(last.moduleId, request));
    const view = attempt && viewOf(attempt, now);

    return {
      ...(await this.signals(request)),
      streak: streakOn(learnerDay(now, actor), await habitOf(this.db, actor.id, now)).current,
      hasOpenAttempt,
      lastAttempt: view?.status === 'graded' ? view : null,
    };
  }

  /** Nothing is counted of an open attempt, which would give its key away. */
  private async missedInQuiz(moduleId: string, context: RequestContext<Actor>) {
    const attempt = await this.attempts.latest(moduleId, context);
    if (!attempt?.grade) return 0;
    return attempt.questions.filter(({ id, correctAnswer }) => {
      return attempt.answers.get(id) !== correctAnswer;
    }).length;
  }
}
