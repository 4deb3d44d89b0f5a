import {
  type Account,
  type Actor,
  type GuardedCourse,
  hasAccessByRole,
  hasFullAccess,
  hasOwnAccess,
  ifUnavailable,
  isCourseStaff,
  isListed,
  isOpenToAll,
  type OwnershipProofs,
  Refusal,
  type RequestContext,
  type User,
} from '@academy/contracts';
import { ServiceClient } from '@academy/platform';
import { Injectable } from '@nestjs/common';
import type { FastifyRequest } from 'fastify';
import { LRUCache } from 'lru-cache';
import { isDeepStrictEqual } from 'node:util';
import { AccountsService } from '../accounts/accounts.service';
import { toUser } from '../accounts/user.view';
import { readProofs } from '../http/buyer-cookie';
import { lookupContext } from '../routing';

const hasAnyCourse = ({ role, courseIds, accessMode }: Actor) =>
  courseIds.length > 0 || hasAccessByRole(role) || isOpenToAll(accessMode);

/** A course that is archived or by invitation is a 404 to someone who seems not to have it. */
const mayLackAccess = (error: unknown) =>
  error instanceof Refusal && (error.code === 'access_required' || error.statusCode === 404);

/**
 * A sign-in's "no access" comes from a copy in `accounts`, which lags and knows nothing of orders
 * that wait to be claimed. So `payments` is asked before anyone is refused, or shown a lock.
 */
@Injectable()
export class AccessService {
  /** Who has joined which free course through this gateway. A sign-in does not say why it has a course. */
  private readonly joined = new LRUCache<string, true>({ max: 50_000 });

  constructor(
    private readonly services: ServiceClient,
    private readonly accounts: AccountsService,
  ) {}

  /** Work that spans courses names none. It asks only about someone who seems to have no course at all. */
  async recheckEnrolment(
    context: RequestContext<Actor>,
    proofs: OwnershipProofs,
    course?: GuardedCourse,
  ): Promise<RequestContext<Actor>> {
    const { actor } = context;
    const isSettled = course ? hasFullAccess(actor, course) : hasAnyCourse(actor);
    return isSettled ? context : this.askPayments(context, proofs);
  }

  /** The signed-in user, with the courses that they have by now. */
  async confirmUser(account: Account, request: FastifyRequest): Promise<User> {
    const terms = await this.accounts.getAccessTerms(lookupContext(request));
    if (hasOwnAccess(account, terms.course.id) || isOpenToAll(terms.accessMode))
      return toUser(account, terms);
    return this.claimForUser(account, request);
  }

  /** The same at a sign-in or a verification, when an order of any course may be waiting for them. */
  async claimForUser(account: Account, request: FastifyRequest): Promise<User> {
    const terms = await this.accounts.getAccessTerms(lookupContext(request));
    const context = { actor: { id: account.id, role: account.role }, requestId: request.id };
    const proofs = readProofs(account, request);
    const courseIds = await this.listCourseIds(context, proofs, account.courseIds);
    return toUser({ ...account, courseIds }, terms);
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
      if (!mayLackAccess(error)) throw error;
      const confirmed = await this.askPayments(context, proofs);
      if (isDeepStrictEqual(confirmed.actor.courseIds, context.actor.courseIds)) throw error;
      return work(confirmed);
    }
  }

  /**
   * Whoever studies a free course keeps it, even once it has a price or is archived, or their grant
   * or order has ended. If `payments` is down they study on, and join with a later request.
   */
  async joinIfFree(
    course: GuardedCourse,
    { actor, requestId }: RequestContext<Actor>,
  ): Promise<void> {
    if (course.access !== 'free' || !isListed(course) || isCourseStaff(actor, course.id)) return;
    const key = `${actor.id} ${course.id}`;
    if (hasOwnAccess(actor, course.id) && this.joined.has(key)) return;
    await this.services
      .call('payments.join-free-course', { actor, requestId }, { courseId: course.id })
      .then(() => this.joined.set(key, true))
      .catch(ifUnavailable(null));
  }

  /** The context with every course that they have by now. */
  async askPayments(context: RequestContext<Actor>, proofs: OwnershipProofs) {
    const courseIds = await this.listCourseIds(context, proofs, context.actor.courseIds);
    return { ...context, actor: { ...context.actor, courseIds } };
  }

  /** While `payments` is down, what the sign-in knows stands. */
  private listCourseIds(
    { actor, requestId }: RequestContext<Pick<Actor, 'id' | 'role'>>,
    proofs: OwnershipProofs,
    known: string[],
  ): Promise<string[]> {
    // With no idempotency key, since a repeated request must get today's answer.
    const context = { actor, requestId };
    return this.services.call('payments.check-access', context, proofs).catch(ifUnavailable(known));
  }
}
