import {
  type Account,
  type Actor,
  type FirstStepOutcome,
  isStaff,
  isUnavailable,
  Refusal,
  type RequestContext,
  toAccessFacts,
  type User,
} from '@academy/contracts';
import { Clock, MINUTE, NoticeChannel, ServiceClient, Settings } from '@academy/platform';
import { Injectable } from '@nestjs/common';
import type { FastifyReply, FastifyRequest } from 'fastify';
import { LRUCache } from 'lru-cache';
import { AccessService } from '../access/access.service';
import { AccountsService } from '../accounts/accounts.service';
import { toUser } from '../accounts/user.view';
import { withholdRights } from '../accounts/withheld-rights';
import { lookupContext } from '../routing';
import { PendingSignInCookieService } from './pending-sign-in-cookie.service';
import { SignInCookieService } from './sign-in-cookie.service';

declare module 'fastify' {
  interface FastifyRequest {
    /** Set by Passport, which chooses this name, on every route that needs a sign-in. */
    user?: SignIn;
  }
}

/** A browser's sign-in, as its cookie proves it. */
export interface SignIn {
  user: Account;
  actor: Actor;
  /** Only on the request that renewed the sign-in. */
  renewedToken?: string;
}

interface CachedSignIn {
  signIn: SignIn;
  /** How many accounts had changed when the look-up began. */
  asOf: number;
  /** When the look-up began, by `performance.now()` and by the academy's clock. */
  cachedAt: number;
  time: number;
}

/** How long a learner can go on studying while `accounts` is down. Staff get no such grace. */
const OUTAGE_GRACE_MS = 15 * MINUTE;

const secondStepRequired = () => new Refusal(401, 'second_step_required', 'Unauthorized');

/** Knows who a request is from, mostly without asking `accounts`. */
@Injectable()
export class SignInService {
  private readonly byToken = new LRUCache<string, CachedSignIn>({ max: 50_000 });
  private readonly lastChange = new LRUCache<string, number>({ max: 50_000 });
  private changes = 0;

  constructor(
    private readonly services: ServiceClient,
    private readonly cookie: SignInCookieService,
    private readonly settings: Settings,
    private readonly clock: Clock,
    private readonly notices: NoticeChannel,
    private readonly access: AccessService,
    private readonly accounts: AccountsService,
    private readonly pendingCookie: PendingSignInCookieService,
  ) {
    notices.listen((userId, notice) => {
      if (userId && ['account', 'activity'].includes(notice.type)) this.invalidate(userId);
    });
    notices.onReconnect(() => {
      this.byToken.clear();
    });
  }

  async authenticate(request: FastifyRequest): Promise<SignIn | undefined> {
    const [token] = this.cookie.readTokens(request);
    if (!token) return undefined;

    const cached = this.findCached(token);
    if (cached && this.notices.isFresh(cached.cachedAt)) return cached.signIn;
    return this.lookUp(token, request).catch((error: unknown) => {
      const stale = this.findCached(token);
      if (stale && !isStaff(stale.signIn.actor) && isUnavailable(error)) return stale.signIn;
      throw error;
    });
  }

  /** The gateway that makes a change does not wait for the notice: the next request may beat it. */
  invalidate(userId: string): void {
    this.changes += 1;
    this.lastChange.set(userId, this.changes);
  }

  /** Drops what is cached of an account that a write has just changed, and returns its user. */
  async refreshUser(account: Account, context: RequestContext): Promise<User> {
    this.invalidate(account.id);
    return toUser(account, await this.accounts.getAccessTerms(context));
  }

  /** Gives the cookie its new 30 days, once `accounts` has given them to the sign-in. */
  renewCookie(request: FastifyRequest, reply: FastifyReply): void {
    const token = request.user?.renewedToken;
    if (token) this.cookie.set(reply, token);
  }

  /** Refuses while the second step is left, so that no script takes that for a sign-in. */
  async signIn(reply: FastifyReply, outcome: FirstStepOutcome): Promise<User> {
    if ('pendingToken' in outcome) {
      this.pendingCookie.set(reply, outcome.pendingToken);
      throw secondStepRequired();
    }

    this.cookie.set(reply, outcome.token);
    this.pendingCookie.clear(reply);
    this.invalidate(outcome.account.id);
    return this.access.claimForUser(outcome.account, reply.request);
  }

  async signOut(request: FastifyRequest, reply: FastifyReply): Promise<void> {
    for (const token of this.cookie.readTokens(request)) {
      await this.services.call('accounts.sign-out', lookupContext(request), { token });
      this.byToken.delete(token);
    }
    this.cookie.clear(reply);
  }

  private findCached(token: string): CachedSignIn | undefined {
    const cached = this.byToken.get(token);
    if (!cached || this.clock.now().getTime() - cached.time >= OUTAGE_GRACE_MS) return undefined;
    const changed = (this.lastChange.get(cached.signIn.actor.id) ?? 0) > cached.asOf;
    return changed ? undefined : cached;
  }

  private async lookUp(token: string, request: FastifyRequest): Promise<SignIn | undefined> {
    const began = {
      asOf: this.changes,
      cachedAt: performance.now(),
      time: this.clock.now().getTime(),
    };
    const found = await this.services.call('accounts.authenticate', lookupContext(request), {
      token,
    });
    if (!found) {
      this.byToken.delete(token);
      return undefined;
    }

    const { account, signInId, signedInAt, heldDay, renewed } = found;
    const acting = withholdRights(account);
    const { id, timeZone, staffRoles } = acting;
    const access = toAccessFacts(acting, this.settings.ACCESS_MODE);
    const signIn = {
      user: account,
      actor: { id, timeZone, heldDay, signInId, signedInAt, staffRoles, ...access },
    };

    this.byToken.set(token, { signIn, ...began });
    return renewed ? { ...signIn, renewedToken: token } : signIn;
  }
}
