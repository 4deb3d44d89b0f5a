import {
  type Actor,
  conflict,
  invalid,
  LinkToken,
  PaymentRef,
  PlanPurchase,
  type OwnershipProofs,
  Purchase,
  QuoteInput,
  type RequestContext,
  SandboxAttempt,
} from '@academy/contracts';
import { ServiceClient, Settings } from '@academy/platform';
import { Body, Controller, Get, HttpCode, Param, Post, Req, Res } from '@nestjs/common';
import type { FastifyReply, FastifyRequest } from 'fastify';
import { readBrowserToken, readProofs, renewBrowserToken } from '../http/buyer-cookie';
import { ParseSlugPipe } from '../http/param.pipe';
import { RateLimitService } from '../http/rate-limit.service';
import { isSandboxAllowed } from '../offer/sandbox';
import { Authorize, Context, createContext, CurrentProofs, lookupContext } from '../routing';
import { SignInService } from '../sign-in/sign-in.service';

/**
 * From a quote to a claimed order. A visitor can do all of it but the claim.
 * @tag Selling
 */
@Controller('api')
export class CheckoutController {
  constructor(
    private readonly services: ServiceClient,
    private readonly signIns: SignInService,
    private readonly limits: RateLimitService,
    private readonly settings: Settings,
  ) {}

  /** @summary Get a quote */
  @Post('quote')
  @Authorize('public')
  @HttpCode(200)
  async quote(@Body() body: QuoteInput, @Req() request: FastifyRequest) {
    this.requirePaidMode();
    const { context, user, browserToken } = await this.admitBuyer(request);
    const email = user?.email ?? body.email;
    return this.services.call('payments.quote', context, { ...body, email, browserToken });
  }

  /** @summary Begin a purchase */
  @Post('create-payment-intent')
  @Authorize('public')
  @HttpCode(200)
  async buy(@Body() body: Purchase, @Res({ passthrough: true }) reply: FastifyReply) {
    this.requirePaidMode();
    const { context, user } = await this.admitBuyer(reply.request);
    const email = user?.email ?? body.email;
    if (!email) throw invalid({ email: 'Is required' });

    return this.services.call('payments.buy', context, {
      ...body,
      email,
      hasAccess: user?.hasAccess ?? false,
      addressOwner: user ? null : await this.findAddressOwner(email, reply.request),
      hasIdempotencyKey: context.idempotency !== undefined,
      ...(user
        ? readProofs(user, reply.request)
        : { browserToken: renewBrowserToken(reply, this.settings), verifiedEmail: null }),
      sandboxAllowed: isSandboxAllowed(reply.request, this.settings),
    });
  }

  @Post('create-subscription')
  @Authorize('public')
  @HttpCode(200)
  buyPlan(@Body() body: PlanPurchase, @Res({ passthrough: true }) reply: FastifyReply) {
    return this.buy(body, reply);
  }

  @Get('checkout/:id')
  @Authorize('public')
  async read(@Param('id', ParseSlugPipe) paymentIntentId: string, @Req() request: FastifyRequest) {
    const { context, browserToken } = await this.admitBuyer(request);
    return this.services.call('payments.read-checkout', context, { paymentIntentId, browserToken });
  }

  @Post('sandbox/payments/:id')
  @Authorize('public')
  @HttpCode(200)
  async payInSandbox(
    @Param('id', ParseSlugPipe) paymentIntentId: string,
    @Body() { outcome }: SandboxAttempt,
    @Req() request: FastifyRequest,
  ) {
    const { context } = await this.admitBuyer(request);
    const sandboxAllowed = isSandboxAllowed(request, this.settings);
    const input = { paymentIntentId, outcome, sandboxAllowed };
    return this.services.call('payments.pay-in-sandbox', context, input);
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

  private async findAddressOwner(email: string, request: FastifyRequest) {
    const account = await this.services.call('accounts.find', lookupContext(request), { email });
    return account && { id: account.id, role: account.role };
  }

  private requirePaidMode(): void {
    if (this.settings.ACCESS_MODE === 'open') {
      throw conflict('not_for_sale', 'The course is free here: just sign in.');
    }
  }

  /** These calls can guess at coupons and reach the provider, so they have a limit of their own. */
  private async admitBuyer(request: FastifyRequest) {
    await this.limits.consume('checkoutsByAddress', request.ip);
    const signIn = await this.signIns.authenticate(request);
    return {
      context: createContext(request, signIn?.actor ?? null),
      user: signIn?.user,
      browserToken: readBrowserToken(request),
    };
  }
}
