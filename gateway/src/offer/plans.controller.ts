import {
  type Actor,
  hasFullAccess,
  MAIN_COURSE_ID,
  OfProduct,
  type Offer,
  type OwnershipProofs,
  type Product,
  type ProductDetails,
  ProductFilter,
  type RequestContext,
  type SubscriptionStatus,
} from '@academy/contracts';
import { Settings } from '@academy/platform';
import { Controller, Get, Param, Query, Req, Res } from '@nestjs/common';
import type { FastifyReply, FastifyRequest } from 'fastify';
import { AccessService } from '../access/access.service';
import { CatalogueService } from '../catalogue/catalogue.service';
import { renewBrowserToken } from '../http/buyer-cookie';
import { ParseSlugPipe } from '../http/param.pipe';
import { Authorize, Context, CurrentProofs } from '../routing';
import { OfferService } from './offer.service';

/** @tag Selling */
@Controller('api')
export class PlansController {
  constructor(
    private readonly offer: OfferService,
    private readonly access: AccessService,
    private readonly catalogue: CatalogueService,
    private readonly settings: Settings,
  ) {}

  /** @summary List the products that are on sale */
  @Get('products')
  @Authorize('public')
  listProducts(@Query() filter: ProductFilter, @Req() request: FastifyRequest): Promise<Product[]> {
    return this.offer.listProducts(request, filter);
  }

  /** @summary Read a product that is on sale */
  @Get('products/:id')
  @Authorize('public')
  readProduct(
    @Param('id', ParseSlugPipe) productId: string,
    @Req() request: FastifyRequest,
  ): Promise<ProductDetails> {
    return this.offer.getDetails(request, productId);
  }

  /** @operationId plansPlans */
  @Get('subscription-plans')
  @Authorize('public')
  async list(
    @Query() { productId }: OfProduct,
    @Res({ passthrough: true }) reply: FastifyReply,
  ): Promise<Offer[]> {
    const offer = await this.offer.findByProduct(reply.request, productId);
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
    const course = await this.catalogue.getCourse(MAIN_COURSE_ID, context);
    const { actor } = await this.access.recheckEnrolment(context, proofs, course);
    const hasSubscription = hasFullAccess(actor, course);
    return { hasSubscription, currentPlan: hasSubscription ? course.title : null };
  }
}
