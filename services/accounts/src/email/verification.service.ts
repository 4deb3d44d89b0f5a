import { Refusal, type RequestContext } from '@academy/contracts';
import { Clock, Database, Mail } from '@academy/platform';
import { Injectable } from '@nestjs/common';
import { Accounts } from '../account/account.service';
import { Links } from '../links/link.service';
import { verificationMail } from './email.mail';
import { VerificationLinkRepository } from './verification-link.repository';

const REFUSALS = {
  unknown: 'The academy does not know this link. It may be very old, or a part of it is missing.',
  foreign: 'This link is for another account. Log out, and open it again to sign in to that one.',
  used: 'This link has already been used.',
  cancelled: 'This link was for a change of address that has been cancelled.',
  replaced: 'This link was for an address that has since been replaced by another.',
  expired: 'This link has expired. A link works for two days.',
};

const refusal = (reason: keyof typeof REFUSALS) =>
  new Refusal(400, 'invalid_link', REFUSALS[reason]);

@Injectable()
export class Verification {
  constructor(
    private readonly db: Database,
    private readonly accounts: Accounts,
    private readonly links: Links,
    private readonly mail: Mail,
    private readonly records: VerificationLinkRepository,
    private readonly clock: Clock,
  ) {}

  /** Mails a link to the account's address that awaits proof, if it has one. */
  send(userId: string, context: RequestContext): Promise<void> {
    return this.db.transaction(async () => {
      const account = await this.accounts.view(userId);
      const needsProof = !account.emailVerified && !account.formerEmail;
      const email = account.pendingEmail ?? (needsProof ? account.email : null);
      if (!email) return;

      const link = await this.links.issue('verify-email', { userId, email });
      await this.records.recordIssued(userId);
      await this.mail.queue({ ...verificationMail(email, link), userId }, context);
    });
  }

  /** Uses up the account's link, and gives the address that it proves. A refusal says why. */
  async redeem(token: string, userId: string): Promise<string> {
    await this.db.lock(userId);
    const record = await this.records.find(token);
    if (!record) throw refusal('unknown');
    if (record.userId !== userId) throw refusal('foreign');
    if (record.ending) throw refusal(record.ending);
    if (record.expiresAt <= this.clock.now()) throw refusal('expired');

    const { email } = await this.links.redeem('verify-email', token);
    const profile = await this.accounts.profile(userId);
    // A new password also cancels a change of address.
    if (!email || ![profile.email, profile.pendingEmail].includes(email))
      throw refusal('cancelled');

    await this.records.markUsed(token);
    return email;
  }
}
