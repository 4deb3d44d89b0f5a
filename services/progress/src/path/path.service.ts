import type {
  Actor,
  InputOf,
  LearnerSummary,
  PathInput,
  PathSignals,
  PathStep,
  RequestContext,
} from '@academy/contracts';
import { Clock } from '@academy/platform';
import { Injectable } from '@nestjs/common';
import { AssessmentRepository } from '../assessment/assessment.repository';
import { LearningService } from '../learning/learning.service';
import { QuizAttemptService } from '../quiz/quiz-attempt.service';
import { toAttemptView } from '../quiz/quiz-attempt.view';
import { CardRepository } from '../review/card.repository';
import { StreakService } from '../streak/streak.service';
import { describeGoals, rankPath } from './path-ranking';

@Injectable()
export class PathService {
  constructor(
    private readonly learning: LearningService,
    private readonly attempts: QuizAttemptService,
    private readonly assessments: AssessmentRepository,
    private readonly cards: CardRepository,
    private readonly streaks: StreakService,
    private readonly clock: Clock,
  ) {}

  async getPath(
    { modules, answers }: PathInput,
    context: RequestContext<Actor>,
  ): Promise<PathStep[]> {
    const signals = await this.getSignals(context);
    return rankPath(modules, { ...signals, answers, access: context.actor });
  }

  async getLearnerSummary(
    { modules, answers, moduleId }: InputOf<'progress.learner-summary'>,
    context: RequestContext<Actor>,
  ): Promise<LearnerSummary> {
    const { actor } = context;
    const now = this.clock.now();
    const attempted = await this.attempts.listAttemptedModules(actor.id);
    const last = attempted.find((each) => each.moduleId === moduleId) ?? attempted[0];
    const attempt = last && (await this.attempts.findLatest(last.moduleId, context));
    const attemptView = attempt && toAttemptView(attempt, now);
    const signals = await this.getSignals(context);
    const streak = await this.streaks.get(actor, now);

    return {
      ...signals,
      path: rankPath(modules, { ...signals, answers, access: actor }),
      goals: describeGoals(answers?.primaryGoals ?? []),
      streak: streak.current,
      hasOpenAttempt: attempted.some(({ isOpen }) => isOpen),
      lastAttempt: attemptView?.status === 'graded' ? attemptView : null,
    };
  }

  private async getSignals(context: RequestContext<Actor>): Promise<PathSignals> {
    const learnerId = context.actor.id;
    const progress = await this.learning.listByLearner(learnerId);
    const [latestAssessment] = await this.assessments.listByLearner(learnerId);
    const missedCards = (await this.cards.listByLearner(learnerId)).filter(
      ({ correct }) => !correct,
    );

    const missed: Record<string, number> = {};
    for (const { moduleId, quizPassed, quizScore } of progress) {
      if (quizScore === null) continue;
      missed[moduleId] = quizPassed
        ? missedCards.filter((card) => card.moduleId === moduleId).length
        : await this.countMissedInQuiz(moduleId, context);
    }
    return { progress, skills: latestAssessment?.skills ?? [], missed };
  }

  /** Nothing is counted of an open attempt, which would give its key away. */
  private async countMissedInQuiz(
    moduleId: string,
    context: RequestContext<Actor>,
  ): Promise<number> {
    const attempt = await this.attempts.findLatest(moduleId, context);
    if (!attempt?.grade) return 0;
    const { questions, answers } = attempt;
    return questions.filter(({ id, correctAnswer }) => answers.get(id) !== correctAnswer).length;
  }
}
