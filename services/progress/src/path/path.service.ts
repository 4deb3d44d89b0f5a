import type {
  Actor,
  InputOf,
  LearnerSummary,
  PathCourse,
  PathInput,
  PathSignals,
  PathStep,
  RequestContext,
  SkillScore,
} from '@academy/contracts';
import { Clock } from '@academy/platform';
import { Injectable } from '@nestjs/common';
import { AssessmentRepository } from '../assessment/assessment.repository';
import { withCurrentNames } from '../assessment/assessment.view';
import { LearningService } from '../learning/learning.service';
import { isAnsweredRight } from '../quiz/quiz-attempt.decider';
import { QuizAttemptService } from '../quiz/quiz-attempt.service';
import { CardRepository } from '../review/card.repository';
import { StreakService } from '../streak/streak.service';
import { describeGoals, rankPath, type Syllabus } from './path-ranking';

function isIn({ modules }: Syllabus) {
  const moduleIds = new Set(modules.map(({ id }) => id));
  return ({ moduleId }: { moduleId: string }) => moduleIds.has(moduleId);
}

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
    { answers, ...syllabus }: PathInput,
    context: RequestContext<Actor>,
  ): Promise<PathStep[]> {
    const signals = await this.getSignals(syllabus, context);
    return rankPath(syllabus, { ...signals, answers, access: context.actor });
  }

  async getLearnerSummary(
    { answers, moduleId, ...syllabus }: InputOf<'progress.learner-summary'>,
    context: RequestContext<Actor>,
  ): Promise<LearnerSummary> {
    const { actor } = context;
    const now = this.clock.now();
    const attempted = await this.attempts.listAttemptedModules(actor.id);
    const attemptedHere = attempted.filter(isIn(syllabus));
    const last = attemptedHere.find((each) => each.moduleId === moduleId) ?? attemptedHere[0];
    const attempt = last && (await this.attempts.findLatest(last.moduleId, context));
    const attemptView = attempt && (await this.attempts.toView(attempt));
    const signals = await this.getSignals(syllabus, context);
    const streak = await this.streaks.get(actor, now);

    return {
      ...signals,
      path: rankPath(syllabus, { ...signals, answers, access: actor }),
      goals: describeGoals(syllabus.course, answers?.primaryGoals ?? []),
      streak: streak.current,
      hasOpenAttempt: attempted.some(({ isOpen }) => isOpen),
      lastAttempt: attemptView?.status === 'graded' ? attemptView : null,
    };
  }

  private async getSignals(
    syllabus: Syllabus,
    context: RequestContext<Actor>,
  ): Promise<PathSignals> {
    const learnerId = context.actor.id;
    const progress = (await this.learning.listByLearner(learnerId)).filter(isIn(syllabus));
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
    return { progress, skills: await this.listSkillScores(syllabus.course, learnerId), missed };
  }

  private async listSkillScores(course: PathCourse, learnerId: string): Promise<SkillScore[]> {
    if (!course.hasAssessment) return [];
    const [latest] = await this.assessments.listByLearner(learnerId, course.id);
    const scores = latest?.skills.filter(({ skill }) =>
      course.skills.some(({ id }) => id === skill),
    );
    return withCurrentNames(scores ?? [], course.skills);
  }

  /** Nothing is counted of an open attempt, which would give its key away. */
  private async countMissedInQuiz(
    moduleId: string,
    context: RequestContext<Actor>,
  ): Promise<number> {
    const attempt = await this.attempts.findLatest(moduleId, context);
    if (!attempt?.grade) return 0;
    return attempt.questions.filter(({ id }) => !isAnsweredRight(attempt, id)).length;
  }
}
