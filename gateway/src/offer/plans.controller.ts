import {
  type Actor,
  hasFullAccess,
  type Offer,
  type OwnershipProofs,
  PENDING_COURSE,
  type RequestContext,
  type SubscriptionStatus,
} from '@academy/contracts';
import { Settings } from '@academy/platform';
import { Controller, Get, Res } from '@nestjs/common';
import type { FastifyReply } from 'fastify';
import { AccessService } from '../access/access.service';
import { renewBrowserToken } from '../http/buyer-cookie';
import { Authorize, Context, CurrentProofs } from '../routing';
import { OfferService } from './offer.service';

/** @tag Selling */
@Controller('api')
export class PlansController {
  constructor(
    private readonly offer: OfferService,
    private readonly access: AccessService,
    private readonly settings: Settings,
  ) {}

  /** @operationId plansPlans */
  @Get('subscription-plans')
  @Authorize('public')
  async list(@Res({ passthrough: true }) reply: FastifyReply): Promise<Offer[]> {
    const offer = await this.offer.findForRequest(reply.request);
    if (!offer) return [];

    // Before anything is bought, so that two tabs which buy at the same moment share one order.
    renewBrowserToken(reply, this.settings);
    return [offer];
  }

  /** @operationId plansStatus */
  @Get('subscription-status')
  @Authorize('signed-in')
  async getStatus(
    @Context() context: RequestContext<Actor>,
    @CurrentProofs() proofs: OwnershipProofs,
  ): Promise<SubscriptionStatus> {
    const hasSubscription = hasFullAccess(
      (await this.access.recheckEnrolment(context, proofs, PENDING_COURSE)).actor,
      PENDING_COURSE,
    );
    return {
      hasSubscription,
      currentPlan: hasSubscription ? (await this.offer.get(context)).name : null,
    };
  }
}
