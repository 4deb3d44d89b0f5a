import {
  type Actor,
  conflict,
  invalid,
  LinkToken,
  PaymentRef,
  PlanPurchase,
  Purchase,
  QuoteInput,
  type RequestContext,
  SandboxAttempt,
} from '@academy/contracts';
import { ServiceClient, Settings } from '@academy/platform';
import { Body, Controller, Get, HttpCode, Post, Req, Res } from '@nestjs/common';
import type { FastifyReply, FastifyRequest } from 'fastify';
import { SlugParam } from '../http/input';
import { RateLimits } from '../http/rate-limit.service';
import { browserTokenOf, markBrowser, proofsOf } from '../http/buyer-cookie';
import { Context, originOf, Public, visitor, type Asker } from '../routing/context.decorator';
import { SignIns } from '../sign-in/sign-in.service';
import { maySandbox } from '../offer/sandbox';

/**
 * From a quote to a claimed order. A visitor can do all of it but the claim.
 * @tag selling
 */
@Controller('api')
export class CheckoutController {
  constructor(
    private readonly services: ServiceClient,
    private readonly signIns: SignIns,
    private readonly limits: RateLimits,
    private readonly settings: Settings,
  ) {}

  /** @summary Get a quote */
  @Public()
  @Post('quote')
  @HttpCode(200)
  async quote(@Body() body: QuoteInput, @Req() request: FastifyRequest) {
    this.requirePaidMode();
    const { from, user, browserToken } = await this.shopper(request);
    const email = user?.email ?? body.email;
    return this.services.call('payments.quote', from, { ...body, email, browserToken });
  }

  /** @summary Begin a purchase */
  @Public()
  @Post('create-payment-intent')
  @HttpCode(200)
  async buy(@Body() body: Purchase, @Res({ passthrough: true }) reply: FastifyReply) {
    this.requirePaidMode();
    const { from, user } = await this.shopper(reply.request);
    const email = user?.email ?? body.email;
    if (!email) throw invalid({ email: 'Is required' });

    return this.services.call('payments.buy', from, {
      ...body,
      email,
      hasAccess: user?.hasAccess ?? false,
      addressOwner: user ? null : await this.ownerOf(email, reply.request),
      hasIdempotencyKey: from.idempotency !== undefined,
      ...(user
        ? proofsOf(user, reply.request)
        : { browserToken: markBrowser(reply, this.settings), verifiedEmail: null }),
      sandboxAllowed: maySandbox(reply.request, this.settings),
    });
  }

  @Public()
  @Post('create-subscription')
  @HttpCode(200)
  buyPlan(@Body() body: PlanPurchase, @Res({ passthrough: true }) reply: FastifyReply) {
    return this.buy(body, reply);
  }

  @Public()
  @Get('checkout/:id')
  async read(@SlugParam('id') paymentIntentId: string, @Req() request: FastifyRequest) {
    const { from, browserToken } = await this.shopper(request);
    return this.services.call('payments.read-checkout', from, { paymentIntentId, browserToken });
  }

  @Public()
  @Post('sandbox/payments/:id')
  @HttpCode(200)
  async payInSandbox(
    @SlugParam('id') paymentIntentId: string,
    @Body() { outcome }: SandboxAttempt,
    @Req() request: FastifyRequest,
  ) {
    const { from } = await this.shopper(request);
    const sandboxAllowed = maySandbox(request, this.settings);
    const input = { paymentIntentId, outcome, sandboxAllowed };
    return this.services.call('payments.pay-in-sandbox', from, input);
  }

  /** @summary Verify a payment, and claim its order */
  @Post('verify-payment')
  @HttpCode(200)
  async verify(@Body() body: PaymentRef, @Context() context: Asker, @Req() { ip }: FastifyRequest) {
    await this.limits.spend('checkoutsByAddress', ip);
    return this.services.call('payments.verify', context, { ...body, ...context.proofs() });
  }

  @Post('orders/claim')
  @HttpCode(200)
  claim(@Body() body: LinkToken, @Context() context: RequestContext<Actor>) {
    return this.services.call('payments.claim-by-link', context, body);
  }

  private async ownerOf(email: string, request: FastifyRequest) {
    const account = await this.services.call('accounts.find', visitor(request), { email });
    return account && { id: account.id, role: account.role };
  }

  private requirePaidMode(): void {
    if (this.settings.ACCESS_MODE === 'open') {
      throw conflict('not_for_sale', 'The course is free here: just sign in.');
    }
  }

  /** These calls can guess at coupons and reach the provider, so they have a limit of their own. */
  private async shopper(request: FastifyRequest) {
    await this.limits.spend('checkoutsByAddress', request.ip);
    const identity = await this.signIns.identify(request);
    return {
      from: originOf(request, identity?.actor ?? null),
      user: identity?.user,
      browserToken: browserTokenOf(request),
    };
  }
}
