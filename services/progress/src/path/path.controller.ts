import type { Asked, Caller } from '@academy/contracts';
import { Answers, Clock, Database, learnerDay } from '@academy/platform';
import { Controller } from '@nestjs/common';
import { sittingsOf } from '../assessment/assessment.projection';
import { Learnings } from '../learning/learnings';
import { viewOf } from '../quiz/attempt-view';
import { QuizAttempts } from '../quiz/quiz-attempts';
import { cardsOf } from '../review/card.projection';
import { streakOn } from '../streak/streak';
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

  @Answers('progress.path-signals')
  async signals(asked: Caller) {
    const learnerId = asked.actor.id;
    const progress = await this.learnings.all(learnerId);
    const [latest] = await sittingsOf(this.db, learnerId);
    const forgotten = (await cardsOf(this.db, learnerId)).filter(({ correct }) => !correct);

    const missed: Record<string, number> = {};
    for (const { moduleId, quizPassed, quizScore } of progress) {
      if (quizScore === null) continue;
      missed[moduleId] = quizPassed
        ? forgotten.filter((card) => card.moduleId === moduleId).length
        : await this.missedInQuiz(moduleId, asked);
    }
    return { progress, skills: latest?.skills ?? [], missed };
  }

  @Answers('progress.situation')
  async situation(asked: Asked<'progress.situation'>) {
    const { actor, input } = asked;
    const now = this.clock.now();
    const newest = await this.attempts.newestOfEach(actor.id);
    const hasOpenAttempt = newest.some(({ openUntil }) => openUntil && now < new Date(openUntil));
    const last = newest.find(({ moduleId }) => moduleId === input.moduleId) ?? newest[0];
    const attempt = last && (await this.attempts.latest(last.moduleId, asked));
    const view = attempt && viewOf(attempt, now);

    return {
      ...(await this.signals(asked)),
      streak: streakOn(learnerDay(now, actor), await habitOf(this.db, actor.id, now)).current,
      hasOpenAttempt,
      lastAttempt: view?.status === 'graded' ? view : null,
    };
  }

  /** Nothing is counted of an open attempt, which would give its key away. */
  private async missedInQuiz(moduleId: string, asked: Caller) {
    const attempt = await this.attempts.latest(moduleId, asked);
    if (!attempt?.grade) return 0;
    return attempt.questions.filter(({ id, correctAnswer }) => {
      return attempt.answers.get(id) !== correctAnswer;
    }).length;
  }
}
