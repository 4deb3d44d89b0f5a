import {
  conflict,
  invalid,
  isOpenToAll,
  Purchase,
  QuoteInput,
  SandboxAttempt,
} from '@academy/contracts';
import { ServiceClient, Settings } from '@academy/platform';
import { Injectable } from '@nestjs/common';
import type { FastifyReply, FastifyRequest } from 'fastify';
import { readBrowserToken, readProofs, renewBrowserToken } from '../http/buyer-cookie';
import { RateLimitService } from '../http/rate-limit.service';
import { isSandboxAllowed } from '../offer/sandbox';
import { createContext, lookupContext } from '../routing';
import { SignInService } from '../sign-in/sign-in.service';
import { SaleService } from './sale.service';

/** Tells `payments` what only the gateway knows of a buyer, who may or may not be signed in. */
@Injectable()
export class CheckoutService {
  constructor(
    private readonly services: ServiceClient,
    private readonly signIns: SignInService,
    private readonly limits: RateLimitService,
    private readonly settings: Settings,
    private readonly sales: SaleService,
  ) {}

  async quote(input: QuoteInput, request: FastifyRequest) {
    this.requireCheckoutEnabled();
    const { context, actor, user, browserToken } = await this.identifyBuyer(request);
    return this.services.call('payments.quote', context, {
      ...input,
      role: actor?.role ?? 'learner',
      sale: await this.sales.describe(input, actor, request.id),
      ...(user ? readProofs(user, request) : { browserToken, verifiedEmail: null }),
    });
  }

  async buy(purchase: Purchase, reply: FastifyReply) {
    this.requireCheckoutEnabled();
    const { request } = reply;
    const { context, actor, user } = await this.identifyBuyer(request);
    const buyer = user
      ? { ...readProofs(user, request), addressOwner: null }
      : await this.describeVisitor(purchase, reply);

    return this.services.call('payments.buy', context, {
      ...purchase,
      ...buyer,
      role: actor?.role ?? 'learner',
      sale: await this.sales.describe(purchase, actor, request.id),
      hasIdempotencyKey: context.idempotency !== undefined,
      sandboxAllowed: isSandboxAllowed(request, this.settings),
    });
  }

  async getOrder(paymentIntentId: string, request: FastifyRequest) {
    const { context, browserToken } = await this.identifyBuyer(request);
    return this.services.call('payments.read-checkout', context, { paymentIntentId, browserToken });
  }

  async payInSandbox(
    paymentIntentId: string,
    { outcome }: SandboxAttempt,
    request: FastifyRequest,
  ) {
    const { context } = await this.identifyBuyer(request);
    const sandboxAllowed = isSandboxAllowed(request, this.settings);
    return this.services.call('payments.pay-in-sandbox', context, {
      paymentIntentId,
      outcome,
      sandboxAllowed,
    });
  }

  /** `ACCESS_MODE` is the gateway's setting, so this answer needs no service and uses up no limit. */
  private requireCheckoutEnabled(): void {
    if (isOpenToAll(this.settings.ACCESS_MODE)) {
      throw conflict('not_for_sale', 'The course is free here: just sign in.');
    }
  }

  private async describeVisitor({ email }: Purchase, reply: FastifyReply) {
    if (!email) throw invalid({ email: 'Is required' });
    return {
      email,
      verifiedEmail: null,
      addressOwner: await this.findAddressOwner(email, reply.request),
      browserToken: renewBrowserToken(reply, this.settings),
    };
  }

  private async findAddressOwner(email: string, request: FastifyRequest) {
    const account = await this.services.call('accounts.find', lookupContext(request), { email });
    return account && { id: account.id, role: account.role };
  }

  /** These calls can guess at coupons and reach the provider, so they have a limit of their own. */
  private async identifyBuyer(request: FastifyRequest) {
    await this.limits.consume('checkoutsByAddress', request.ip);
    const signIn = await this.signIns.authenticate(request);
    const actor = signIn?.actor ?? null;
    return {
      context: createContext(request, actor),
      actor,
      user: signIn?.user,
      browserToken: readBrowserToken(request),
    };
  }
}
