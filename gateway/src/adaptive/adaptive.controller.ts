import {
  type Actor,
  type OwnershipProofs,
  type RequestContext,
  ReviewAnswer,
} from '@academy/contracts';
import { ServiceClient } from '@academy/platform';
import { Body, Controller, Get, HttpCode, Post } from '@nestjs/common';
import { AccessService } from '../access/access.service';
import { Authorize, Context, CurrentProofs } from '../routing';

/**
 * The daily review.
 * @tag Progress
 */
@Controller('api')
export class AdaptiveController {
  constructor(
    private readonly services: ServiceClient,
    private readonly access: AccessService,
  ) {}

  /** @operationId adaptiveReview */
  @Get('review')
  @Authorize('signed-in')
  async getReview(
    @Context() context: RequestContext<Actor>,
    @CurrentProofs() proofs: OwnershipProofs,
  ) {
    return this.services.call(
      'progress.review',
      await this.access.recheckEnrolment(context, proofs),
      null,
    );
  }

  @Post('review/answers')
  @Authorize('signed-in')
  @HttpCode(200)
  async answer(
    @Body() body: ReviewAnswer,
    @Context() context: RequestContext<Actor>,
    @CurrentProofs() proofs: OwnershipProofs,
  ) {
    return this.services.call(
      'progress.answer-review',
      await this.access.recheckEnrolment(context, proofs),
      body,
    );
  }
}
