import {
  hasFullAccess,
  type Actor,
  ifUnavailable,
  type Proofs,
  Refusal,
  type RequestContext,
  type User,
} from '@academy/contracts';
import { ServiceClient } from '@academy/platform';
import { Injectable } from '@nestjs/common';
import type { FastifyRequest } from 'fastify';
import { proofsOf } from '../http/buyer-cookie';
import type { Asker } from '../routing/context.decorator';

/**
 * A sign-in's "no access" comes from a copy, which lags and knows nothing of orders that wait to
 * be claimed. So `payments` is asked before anyone is refused, or shown a lock.
 */
@Injectable()
export class Access {
  constructor(private readonly services: ServiceClient) {}

  async confirm(context: Asker): Promise<Asker> {
    if (hasFullAccess(context.actor)) return context;
    return {
      ...context,
      actor: { ...context.actor, isEnrolled: await this.ask(context, context.proofs()) },
    };
  }

  async confirmUser(user: User, request: FastifyRequest): Promise<User> {
    if (user.hasAccess) return user;
    const context = { actor: { id: user.id, role: user.role }, requestId: request.id };
    return { ...user, hasAccess: await this.ask(context, proofsOf(user, request)) };
  }

  /** Does work that may need access, and asks only if it turns out to. */
  async attempt<T>(context: Asker, work: (context: Asker) => T | Promise<T>): Promise<T> {
    try {
      return await work(context);
    } catch (error) {
      if (!(error instanceof Refusal && error.code === 'access_required')) throw error;
      const confirmed = await this.confirm(context);
      if (!hasFullAccess(confirmed.actor)) throw error;
      return work(confirmed);
    }
  }

  /** While `payments` is down, the copy's word stands. */
  private ask(
    { actor, requestId }: RequestContext<Pick<Actor, 'id' | 'role'>>,
    proofs: Proofs,
  ): Promise<boolean> {
    // With no idempotency key, since a repeated request must get today's answer.
    const context = { actor, requestId };
    return this.services.call('payments.check-access', context, proofs).catch(ifUnavailable(false));
  }
}
