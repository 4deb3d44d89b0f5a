import type { Account, ExternalIdentity, RequestContext } from '@academy/contracts';
import { Database } from '@academy/platform';
import { Injectable } from '@nestjs/common';
import { AccountService } from '../account/account.service';
import { SignInService } from '../sign-in/sign-in.service';
import { ExternalLoginRepository } from './external-login.repository';

/** Decides whether someone's first single sign-on opens the account that has their address. */
@Injectable()
export class AccountLinkingService {
  constructor(
    private readonly db: Database,
    private readonly accounts: AccountService,
    private readonly externalLogins: ExternalLoginRepository,
    private readonly signIns: SignInService,
  ) {}

  /** It needs an open transaction. The provider's name goes to an account that has none. */
  async tryLink(
    userId: string,
    identity: ExternalIdentity,
    context: RequestContext,
  ): Promise<boolean> {
    // With either side unproven, linking would hand one person's account to another.
    if (!identity.emailVerified) return false;
    await this.db.lock(userId);
    const account = await this.accounts.getById(userId);
    const ownerContext = { ...context, actor: { id: userId } };

    if (!account.emailVerified) {
      if (await this.hasCredentials(account)) return false;
      await this.accounts.execute({ type: 'verify-email', userId }, ownerContext);
      await this.signIns.endAll(userId);
    }
    if (!account.firstName && identity.firstName) {
      await this.accounts.execute({ type: 'change-profile', userId }, ownerContext, {
        firstName: identity.firstName,
        lastName: identity.lastName ?? account.lastName,
      });
    }
    return true;
  }

  /** An account that was imported or enrolled has none, so nobody else can have claimed it. */
  async hasCredentials({ id, hasPassword, hasTwoStep }: Account): Promise<boolean> {
    return hasPassword || hasTwoStep || this.externalLogins.existsForUser(id);
  }
}
