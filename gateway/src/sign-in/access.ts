import { ifUnavailable, Refusal, type Claimant, type Proofs, type User } from '@academy/contracts';
import { Services } from '@academy/platform';
import { Injectable } from '@nestjs/common';
import type { FastifyRequest } from 'fastify';
import { proofsOf } from './buyer-cookie';
import type { Asker } from './decorators';

/**
 * A sign-in's "no access" comes from a copy, which lags and knows nothing of orders that wait to
 * be claimed. So `payments` is asked before anyone is refused, or shown a lock.
 */
@Injectable()
export class Access {
  constructor(private readonly services: Services) {}

  async confirm(from: Asker): Promise<Asker> {
    if (from.actor.hasAccess) return from;
    return { ...from, actor: { ...from.actor, hasAccess: await this.ask(from, from.proofs()) } };
  }

  async confirmUser(user: User, request: FastifyRequest): Promise<User> {
    if (user.hasAccess) return user;
    const from = { actor: { id: user.id, role: user.role }, requestId: request.id };
    return { ...user, hasAccess: await this.ask(from, proofsOf(user, request)) };
  }

  /** Does work that may need access, and asks only if it turns out to. */
  async attempt<T>(from: Asker, work: (from: Asker) => T | Promise<T>): Promise<T> {
    try {
      return await work(from);
    } catch (error) {
      if (!(error instanceof Refusal && error.code === 'access_required')) throw error;
      const confirmed = await this.confirm(from);
      if (!confirmed.actor.hasAccess) throw error;
      return work(confirmed);
    }
  }

  /** While `payments` is down, the copy's word stands. */
  private ask({ actor, requestId }: Claimant, proofs: Proofs): Promise<boolean> {
    // With no idempotency key, since a repeated request must get today's answer.
    const from = { actor, requestId };
    return this.services.call('payments.check-access', from, proofs).catch(ifUnavailable(false));
  }
}
