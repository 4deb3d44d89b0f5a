import {
  type Actor,
  type AttemptCount,
  type LimitedQuiz,
  notFound,
  type RequestContext,
} from '@academy/contracts';
import { ServiceClient } from '@academy/platform';
import { Controller, Get, Param, Put } from '@nestjs/common';
import { AccountsService } from '../accounts/accounts.service';
import { CatalogueService } from '../catalogue/catalogue.service';
import { ParseSlugPipe, ParseUuidPipe } from '../http/param.pipe';
import { Audited, Authorize, Context, refuseOwnBenefit, requirePermissionIn } from '../routing';

/** @tag Admin: people */
@Controller('api/admin')
export class AdminQuizAttemptsController {
  constructor(
    private readonly services: ServiceClient,
    private readonly catalogue: CatalogueService,
    private readonly accounts: AccountsService,
  ) {}

  /** @summary List the quizzes with a limit of attempts that a learner has tried */
  @Get('courses/:id/learners/:userId/quiz-attempts')
  @Authorize('quiz-attempts:allow', 'per-course')
  async list(
    @Param('id', ParseSlugPipe) courseId: string,
    @Param('userId', ParseUuidPipe) learnerId: string,
    @Context() context: RequestContext<Actor>,
  ): Promise<LimitedQuiz[]> {
    requirePermissionIn(courseId, context.actor, 'quiz-attempts:allow');
    const { modules } = await this.catalogue.getCourse(courseId, context);
    const limited = [...modules.values()]
      .filter(({ quiz }) => quiz?.maxAttempts !== undefined)
      .map(({ id, version }) => ({ moduleId: id, version }));

    const counts = await this.services.call('progress.count-attempts', context, {
      learnerId,
      modules: limited,
    });
    return counts.map((count) => ({ ...count, title: modules.get(count.moduleId)?.title ?? '' }));
  }

  /**
   * It changes nothing while the learner has an attempt left, so it is safe to repeat.
   * @summary Allow a learner another attempt at a quiz
   */
  @Put('modules/:id/extra-attempts/:userId')
  @Authorize('quiz-attempts:allow', 'per-course')
  @Audited()
  async allow(
    @Param('id', ParseSlugPipe) moduleId: string,
    @Param('userId', ParseUuidPipe) learnerId: string,
    @Context() context: RequestContext<Actor>,
  ): Promise<AttemptCount> {
    const module = (await this.catalogue.get(context)).modules.get(moduleId);
    if (!module) throw notFound('Module');
    requirePermissionIn(module.courseId, context.actor, 'quiz-attempts:allow');
    refuseOwnBenefit(context.actor, learnerId);
    if (!module.quiz) throw notFound('Quiz');

    // They need not hold the course: its free modules are open to anyone.
    await this.accounts.findById(learnerId, context);
    const { version } = module;
    return this.services.call('progress.allow-attempt', context, { moduleId, version, learnerId });
  }
}
