import type { Origin } from '@academy/contracts';
import { Database, Mail } from '@academy/platform';
import { Injectable } from '@nestjs/common';
import { Accounts } from '../account/accounts';
import { Links } from '../links/links';
import { verificationMail } from './email.mail';

@Injectable()
export class Verification {
  constructor(
    private readonly db: Database,
    private readonly accounts: Accounts,
    private readonly links: Links,
    private readonly mail: Mail,
  ) {}

  /** Mails a link to the account's address that awaits proof, if it has one. */
  send(userId: string, origin: Origin): Promise<void> {
    return this.db.transaction(async () => {
      const account = await this.accounts.view(userId);
      const email = account.pendingEmail ?? (account.emailVerified ? null : account.email);
      if (!email) return;

      const link = await this.links.issue('verify-email', { userId, email });
      await this.mail.queue(verificationMail(email, link), origin);
    });
  }
}
