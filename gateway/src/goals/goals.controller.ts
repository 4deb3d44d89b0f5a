import {
  type Actor,
  canSeeCourse,
  ChallengeRef,
  type GoalScope,
  type OwnershipProofs,
  QuestRef,
  type RequestContext,
} from '@academy/contracts';
import { ServiceClient } from '@academy/platform';
import { Body, Controller, Get, HttpCode, Post } from '@nestjs/common';
import { AccessService } from '../access/access.service';
import { CatalogueService } from '../catalogue/catalogue.service';
import { Authorize, Context, CurrentProofs } from '../routing';

/**
 * Quests and challenges.
 * @tag Progress
 */
@Controller('api')
export class GoalsController {
  constructor(
    private readonly services: ServiceClient,
    private readonly access: AccessService,
    private readonly catalogue: CatalogueService,
  ) {}

  /** @operationId rewardsQuests */
  @Get('weekly-quests')
  @Authorize('signed-in')
  async listQuests(
    @Context() context: RequestContext<Actor>,
    @CurrentProofs() proofs: OwnershipProofs,
  ) {
    return this.services.call(
      'progress.quests',
      await this.access.recheckEnrolment(context, proofs),
      await this.getScope(context),
    );
  }

  /**
   * @summary Join quest
   * @operationId rewardsJoin
   */
  @Post('join-quest')
  @Authorize('signed-in')
  @HttpCode(200)
  joinQuest(@Body() body: QuestRef, @Context() context: RequestContext<Actor>) {
    return this.services.call('progress.join-quest', context, body);
  }

  /** @operationId rewardsChallenges */
  @Get('challenge-modes')
  @Authorize('signed-in')
  async listChallenges(
    @Context() context: RequestContext<Actor>,
    @CurrentProofs() proofs: OwnershipProofs,
  ) {
    return this.services.call(
      'progress.challenges',
      await this.access.recheckEnrolment(context, proofs),
      await this.getScope(context),
    );
  }

  /**
   * @summary Start challenge
   * @operationId rewardsStart
   */
  @Post('start-challenge')
  @Authorize('signed-in')
  @HttpCode(200)
  async startChallenge(
    @Body() body: ChallengeRef,
    @Context() context: RequestContext<Actor>,
    @CurrentProofs() proofs: OwnershipProofs,
  ) {
    return this.services.call(
      'progress.start-challenge',
      await this.access.recheckEnrolment(context, proofs),
      { ...body, ...(await this.getScope(context)) },
    );
  }

  private async getScope(context: RequestContext<Actor>): Promise<GoalScope> {
    for (const course of (await this.catalogue.get(context)).courses.values()) {
      if (course.modules.size > 0 && canSeeCourse(context.actor, course)) {
        return { firstCourseId: course.id };
      }
    }
    return { firstCourseId: null };
  }
}
