import type { Account, Actor, SignedIn, User } from '@academy/contracts';
import { Clock, Notices, SECOND, Services, Settings } from '@academy/platform';
import { Injectable } from '@nestjs/common';
import type { FastifyReply, FastifyRequest } from 'fastify';
import { LRUCache } from 'lru-cache';
import { visitor } from './decorators';
import { SignInCookie } from './sign-in-cookie';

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
  expiresAt: number;
}

/** A change to an account takes effect at once, by notice. This bounds the harm of a lost one. */
const REMEMBER_MS = 30 * SECOND;

/** Knows who a request is from, mostly without asking `accounts`. */
@Injectable()
export class SignIns {
  private readonly byToken = new LRUCache<string, Remembered>({ max: 50_000 });
  private readonly lastChange = new LRUCache<string, number>({ max: 50_000 });
  private changes = 0;

  constructor(
    private readonly services: Services,
    private readonly cookie: SignInCookie,
    private readonly settings: Settings,
    private readonly clock: Clock,
    notices: Notices,
  ) {
    notices.listen((userId, notice) => {
      if (userId && notice.type === 'account') this.lastChange.set(userId, ++this.changes);
    });
  }

  async identify(request: FastifyRequest): Promise<Identity | undefined> {
    const token = this.cookie.read(request);
    return token ? (this.recall(token) ?? this.lookUp(token, request)) : undefined;
  }

  /** Gives the cookie its new 30 days, once `accounts` has given them to the sign-in. */
  renewCookie(request: FastifyRequest, reply: FastifyReply): void {
    const token = request.user?.renewedToken;
    if (token) this.cookie.set(reply, token);
  }

  begin(reply: FastifyReply, { account, token }: SignedIn): User {
    this.cookie.set(reply, token);
    return this.userOf(account);
  }

  async end(request: FastifyRequest, reply: FastifyReply): Promise<void> {
    const token = this.cookie.read(request);
    if (token) await this.services.call('accounts.sign-out', visitor(request), { token });
    this.cookie.clear(reply);
  }

  userOf(account: Account): User {
    const hasAccess = account.role === 'admin' || this.settings.ACCESS_MODE === 'open';
    return { ...account, hasAccess };
  }

  private recall(token: string): Identity | undefined {
    const known = this.byToken.get(token);
    if (!known || known.expiresAt <= this.clock.now().getTime()) return undefined;
    const changed = (this.lastChange.get(known.identity.actor.id) ?? 0) > known.asOf;
    return changed ? undefined : known.identity;
  }

  private async lookUp(token: string, request: FastifyRequest): Promise<Identity | undefined> {
    const asOf = this.changes;
    const found = await this.services.call('accounts.authenticate', visitor(request), { token });
    if (!found) return undefined;

    const { account, signInId, signedInAt, renewed } = found;
    const user = this.userOf(account);
    const { id, role, timeZone, hasAccess } = user;
    const identity = { user, actor: { id, role, timeZone, hasAccess, signInId, signedInAt } };

    this.byToken.set(token, { identity, asOf, expiresAt: this.clock.after(REMEMBER_MS).getTime() });
    return renewed ? { ...identity, renewedToken: token } : identity;
  }
}
