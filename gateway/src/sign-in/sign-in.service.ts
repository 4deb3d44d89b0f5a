import {
  hasFullAccess,
  isUnavailable,
  type Account,
  type Actor,
  type SignedIn,
  type User,
} from '@academy/contracts';
import { Clock, MINUTE, Notices, ServiceClient, Settings } from '@academy/platform';
import { Injectable } from '@nestjs/common';
import type { FastifyReply, FastifyRequest } from 'fastify';
import { LRUCache } from 'lru-cache';
import { Access } from '../access/access.service';
import { visitor } from '../routing/context.decorator';
import { SignInCookie } from './sign-in-cookie.service';

export interface Identity {
  user: User;
  actor: Actor;
  /** Only on the request that renewed the sign-in. */
  renewedToken?: string;
}

interface Remembered {
  identity: Identity;
  /** How many accounts had changed when the look-up began. */
  asOf: number;
  /** When the look-up began, by `performance.now()` and by the academy's clock. */
  cachedAt: number;
  time: number;
}

/** How long a learner can go on studying while `accounts` is down. An admin gets no such grace. */
const OUTAGE_GRACE_MS = 15 * MINUTE;

/** Knows who a request is from, mostly without asking `accounts`. */
@Injectable()
export class SignIns {
  private readonly byToken = new LRUCache<string, Remembered>({ max: 50_000 });
  private readonly lastChange = new LRUCache<string, number>({ max: 50_000 });
  private changes = 0;

  constructor(
    private readonly services: ServiceClient,
    private readonly cookie: SignInCookie,
    private readonly settings: Settings,
    private readonly clock: Clock,
    private readonly notices: Notices,
    private readonly access: Access,
  ) {
    notices.listen((userId, notice) => {
      if (userId && ['account', 'activity'].includes(notice.type)) this.forget(userId);
    });
    notices.afterGap(() => {
      this.byToken.clear();
    });
  }

  async identify(request: FastifyRequest): Promise<Identity | undefined> {
    const [token] = this.cookie.tokens(request);
    if (!token) return undefined;

    const known = this.recall(token);
    if (known && this.notices.vouchFor(known.cachedAt)) return known.identity;
    return this.lookUp(token, request).catch((error: unknown) => {
      const stale = this.recall(token);
      if (stale?.identity.actor.role === 'learner' && isUnavailable(error)) return stale.identity;
      throw error;
    });
  }

  /** The gateway that makes a change does not wait for the notice: the next request may beat it. */
  forget(userId: string): void {
    this.lastChange.set(userId, ++this.changes);
  }

  /** The user whom a write has just changed. */
  changed(account: Account): User {
    this.forget(account.id);
    return this.userOf(account);
  }

  /** Gives the cookie its new 30 days, once `accounts` has given them to the sign-in. */
  renewCookie(request: FastifyRequest, reply: FastifyReply): void {
    const token = request.user?.renewedToken;
    if (token) this.cookie.set(reply, token);
  }

  begin(reply: FastifyReply, { account, token }: SignedIn): Promise<User> {
    this.cookie.set(reply, token);
    return this.access.confirmUser(this.changed(account), reply.request);
  }

  async end(request: FastifyRequest, reply: FastifyReply): Promise<void> {
    for (const token of this.cookie.tokens(request)) {
      await this.services.call('accounts.sign-out', visitor(request), { token });
      this.byToken.delete(token);
    }
    this.cookie.clear(reply);
  }

  private userOf({ enrolled, ...account }: Account): User {
    const accessMode = this.settings.ACCESS_MODE;
    const hasAccess = hasFullAccess({ role: account.role, isEnrolled: enrolled, accessMode });
    return { ...account, hasAccess };
  }

  private recall(token: string): Remembered | undefined {
    const known = this.byToken.get(token);
    if (!known || this.clock.now().getTime() - known.time >= OUTAGE_GRACE_MS) return undefined;
    const changed = (this.lastChange.get(known.identity.actor.id) ?? 0) > known.asOf;
    return changed ? undefined : known;
  }

  private async lookUp(token: string, request: FastifyRequest): Promise<Identity | undefined> {
    const began = {
      asOf: this.changes,
      cachedAt: performance.now(),
      time: this.clock.now().getTime(),
    };
    const found = await this.services.call('accounts.authenticate', visitor(request), { token });
    if (!found) {
      this.byToken.delete(token);
      return undefined;
    }

    const { account, signInId, signedInAt, heldDay, renewed } = found;
    const user = this.userOf(account);
    const { id, role, timeZone, enrolled: isEnrolled } = account;
    const accessMode = this.settings.ACCESS_MODE;
    const identity = {
      user,
      actor: { id, role, timeZone, heldDay, isEnrolled, accessMode, signInId, signedInAt },
    };

    this.byToken.set(token, { identity, ...began });
    return renewed ? { ...identity, renewedToken: token } : identity;
  }
}
