import {
  type Actor,
  LinkToken,
  type OwnershipProofs,
  PaymentRef,
  PlanPurchase,
  Purchase,
  QuoteInput,
  type RequestContext,
  SandboxAttempt,
} from '@academy/contracts';
import { ServiceClient } from '@academy/platform';
import { Body, Controller, Get, HttpCode, Param, Post, Req, Res } from '@nestjs/common';
import type { FastifyReply, FastifyRequest } from 'fastify';
import { ParseSlugPipe } from '../http/param.pipe';
import { RateLimitService } from '../http/rate-limit.service';
import { Authorize, Context, CurrentProofs } from '../routing';
import { CheckoutService } from './checkout.service';

/**
 * From a quote to a claimed order. A visitor can do all of it but the claim.
 * @tag Selling
 */
@Controller('api')
export class CheckoutController {
  constructor(
    private readonly services: ServiceClient,
    private readonly limits: RateLimitService,
    private readonly checkout: CheckoutService,
  ) {}

  /** @summary Get a quote */
  @Post('quote')
  @Authorize('public')
  @HttpCode(200)
  quote(@Body() body: QuoteInput, @Req() request: FastifyRequest) {
    return this.checkout.quote(body, request);
  }

  /** @summary Begin a purchase */
  @Post('create-payment-intent')
  @Authorize('public')
  @HttpCode(200)
  buy(@Body() body: Purchase, @Res({ passthrough: true }) reply: FastifyReply) {
    return this.checkout.buy(body, reply);
  }

  @Post('create-subscription')
  @Authorize('public')
  @HttpCode(200)
  buyPlan(@Body() body: PlanPurchase, @Res({ passthrough: true }) reply: FastifyReply) {
    return this.checkout.buy(body, reply);
  }

  @Get('checkout/:id')
  @Authorize('public')
  read(@Param('id', ParseSlugPipe) paymentIntentId: string, @Req() request: FastifyRequest) {
    return this.checkout.getOrder(paymentIntentId, request);
  }

  @Post('sandbox/payments/:id')
  @Authorize('public')
  @HttpCode(200)
  payInSandbox(
    @Param('id', ParseSlugPipe) paymentIntentId: string,
    @Body() body: SandboxAttempt,
    @Req() request: FastifyRequest,
  ) {
    return this.checkout.payInSandbox(paymentIntentId, body, request);
  }

  /** @summary Verify a payment, and claim its order */
  @Post('verify-payment')
  @Authorize('signed-in')
  @HttpCode(200)
  async verify(
    @Body() body: PaymentRef,
    @Context() context: RequestContext<Actor>,
    @CurrentProofs() proofs: OwnershipProofs,
    @Req() { ip }: FastifyRequest,
  ) {
    await this.limits.consume('checkoutsByAddress', ip);
    return this.services.call('payments.verify', context, { ...body, ...proofs });
  }

  @Post('orders/claim')
  @Authorize('signed-in')
  @HttpCode(200)
  claim(@Body() body: LinkToken, @Context() context: RequestContext<Actor>) {
    return this.services.call('payments.claim-by-link', context, body);
  }
}
