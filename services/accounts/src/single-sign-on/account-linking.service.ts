import type { Account, RequestContext, OutsideIdentity } from '@academy/contracts';
import { Database } from '@academy/platform';
import { Injectable } from '@nestjs/common';
import { Accounts } from '../account/account.service';
import { SignIns } from '../sign-in/sign-in.service';
import { OutsideLogin } from './external-login.entity';

/** Decides whether someone's first single sign-on opens the account that has their address. */
@Injectable()
export class AccountLinking {
  constructor(
    private readonly db: Database,
    private readonly accounts: Accounts,
    private readonly signIns: SignIns,
  ) {}

  /** It needs an open transaction. The provider's name goes to an account that has none. */
  async tryLink(
    userId: string,
    identity: OutsideIdentity,
    context: RequestContext,
  ): Promise<boolean> {
    // With either side unproven, linking would hand one person's account to another.
    if (!identity.emailVerified) return false;
    await this.db.lock(userId);
    const account = await this.accounts.view(userId);
    const asOwner = { ...context, actor: { id: userId } };

    if (!account.emailVerified) {
      if (await this.hasWayIn(account)) return false;
      await this.accounts.change({ type: 'verify-email', userId }, asOwner);
      await this.signIns.endAll(userId);
    }
    if (!account.firstName && identity.firstName) {
      const name = {
        firstName: identity.firstName,
        lastName: identity.lastName ?? account.lastName,
      };
      await this.accounts.change({ type: 'change-profile', userId }, asOwner, name);
    }
    return true;
  }

  /** An account that was imported or enrolled has none, so nobody else can have claimed it. */
  private async hasWayIn({ id: userId, hasPassword }: Account): Promise<boolean> {
    return hasPassword || this.db.repository(OutsideLogin).existsBy({ userId });
  }
}
