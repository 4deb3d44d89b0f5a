import { hasFullAccess, type Offer, type SubscriptionStatus } from '@academy/contracts';
import { Settings } from '@academy/platform';
import { Controller, Get, Res } from '@nestjs/common';
import type { FastifyReply } from 'fastify';
import { Access } from '../access/access.service';
import { markBrowser } from '../http/buyer-cookie';
import { Context, Public, type Asker } from '../routing/context.decorator';
import { Shop } from './offer.service';

/** @tag selling */
@Controller('api')
export class PlansController {
  constructor(
    private readonly shop: Shop,
    private readonly access: Access,
    private readonly settings: Settings,
  ) {}

  @Public()
  @Get('subscription-plans')
  async plans(@Res({ passthrough: true }) reply: FastifyReply): Promise<Offer[]> {
    const offer = await this.shop.offerFor(reply.request);
    if (!offer) return [];

    // Before anything is bought, so that two tabs which buy at the same moment share one order.
    markBrowser(reply, this.settings);
    return [offer];
  }

  @Get('subscription-status')
  async status(@Context() context: Asker): Promise<SubscriptionStatus> {
    const hasSubscription = hasFullAccess((await this.access.confirm(context)).actor);
    return {
      hasSubscription,
      currentPlan: hasSubscription ? (await this.shop.get(context)).name : null,
    };
  }
}
