import { conflict, normalizeEmail, type RequestContext } from '@academy/contracts';
import { Database, MailQueue } from '@academy/platform';
import { Injectable } from '@nestjs/common';
import { AccountService } from '../account/account.service';
import { LinkService } from '../links/link.service';
import { SignInService } from '../sign-in/sign-in.service';
import { addressSetMail } from './lost-address.mail';

/** Lets an admin give an address to an account whose own was lost in a restore. */
@Injectable()
export class LostAddressService {
  constructor(
    private readonly db: Database,
    private readonly accounts: AccountService,
    private readonly signIns: SignInService,
    private readonly links: LinkService,
    private readonly mail: MailQueue,
  ) {}

  /** The address counts as verified, so the password and sign-ins give way to the link sent there. */
  replace(userId: string, address: string, context: RequestContext): Promise<void> {
    const email = normalizeEmail(address);

    return this.db.transaction(async () => {
      await this.db.lock(userId);
      if (!(await this.accounts.getProfile(userId)).formerEmail) {
        throw conflict(
          'address_not_lost',
          'This account has an address, which only its owner can change.',
        );
      }
      await this.accounts.execute({ type: 'change-email', userId }, context, {
        email,
        pendingEmail: null,
        formerEmail: null,
      });
      await this.accounts.execute({ type: 'change-password', userId }, context, {
        passwordHash: null,
      });
      await this.signIns.endAll(userId);

      const link = await this.links.issue('reset-password', { userId, email });
      await this.mail.queue({ ...addressSetMail(email, link), userId }, context);
    });
  }
}
