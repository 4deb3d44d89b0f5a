import {
  type Actor,
  hasFullAccess,
  ifUnavailable,
  type OwnershipProofs,
  Refusal,
  type RequestContext,
  type User,
} from '@academy/contracts';
import { ServiceClient } from '@academy/platform';
import { Injectable } from '@nestjs/common';
import type { FastifyRequest } from 'fastify';
import { readProofs } from '../http/buyer-cookie';

/**
 * A sign-in's "no access" comes from a copy in `accounts`, which lags and knows nothing of orders
 * that wait to be claimed. So `payments` is asked before anyone is refused, or shown a lock.
 */
@Injectable()
export class AccessService {
  constructor(private readonly services: ServiceClient) {}

  async recheckEnrolment(
    context: RequestContext<Actor>,
    proofs: OwnershipProofs,
  ): Promise<RequestContext<Actor>> {
    if (hasFullAccess(context.actor)) return context;
    return {
      ...context,
      actor: { ...context.actor, isEnrolled: await this.checkEnrolment(context, proofs) },
    };
  }

  async confirmUser(user: User, request: FastifyRequest): Promise<User> {
    if (user.hasAccess) return user;
    const context = { actor: { id: user.id, role: user.role }, requestId: request.id };
    return { ...user, hasAccess: await this.checkEnrolment(context, readProofs(user, request)) };
  }

  /** Does work that may need access, and asks `payments` only if it turns out to. */
  async retryIfConfirmed<T>(
    context: RequestContext<Actor>,
    proofs: OwnershipProofs,
    work: (context: RequestContext<Actor>) => T | Promise<T>,
  ): Promise<T> {
    try {
      return await work(context);
    } catch (error) {
      if (!(error instanceof Refusal && error.code === 'access_required')) throw error;
      const confirmed = await this.recheckEnrolment(context, proofs);
      if (!hasFullAccess(confirmed.actor)) throw error;
      return work(confirmed);
    }
  }

  /** While `payments` is down, the sign-in's "no" stands. */
  private checkEnrolment(
    { actor, requestId }: RequestContext<Pick<Actor, 'id' | 'role'>>,
    proofs: OwnershipProofs,
  ): Promise<boolean> {
    // With no idempotency key, since a repeated request must get today's answer.
    const context = { actor, requestId };
    return this.services.call('payments.check-access', context, proofs).catch(ifUnavailable(false));
  }
}
