import { conflict, normalEmail, type CallRequest } from '@academy/contracts';
import { HandleCall, Database, Mail } from '@academy/platform';
import { Controller } from '@nestjs/common';
import { Accounts } from '../account/account.service';
import { Links } from '../links/link.service';
import { SignIns } from '../sign-in/sign-in.service';
import { addressSetMail } from './lost-address.mail';

@Controller()
export class LostAddressController {
  constructor(
    private readonly db: Database,
    private readonly accounts: Accounts,
    private readonly signIns: SignIns,
    private readonly links: Links,
    private readonly mail: Mail,
  ) {}

  /** The address counts as verified, so the password and sign-ins give way to the link sent there. */
  @HandleCall('accounts.set-lost-address')
  set(request: CallRequest<'accounts.set-lost-address'>) {
    const { userId } = request.input;
    const email = normalEmail(request.input.email);

    return this.db.transaction(async () => {
      await this.db.lock(userId);
      if (!(await this.accounts.profile(userId)).formerEmail) {
        throw conflict(
          'address_not_lost',
          'This account has an address, which only its owner can change.',
        );
      }
      const addresses = { email, pendingEmail: null, formerEmail: null };
      await this.accounts.change({ type: 'change-email', userId }, request, addresses);
      await this.accounts.change({ type: 'change-password', userId }, request, {
        passwordHash: null,
      });
      await this.signIns.endAll(userId);

      const link = await this.links.issue('reset-password', { userId, email });
      await this.mail.queue({ ...addressSetMail(email, link), userId }, request);
    });
  }
}
