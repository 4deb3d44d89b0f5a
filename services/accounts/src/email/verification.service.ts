import type { RequestContext } from '@academy/contracts';
import { Clock, Database, MailQueue } from '@academy/platform';
import { Injectable } from '@nestjs/common';
import { AccountService } from '../account/account.service';
import { LinkService } from '../links/link.service';
import { verificationMail } from './email.mail';
import { VerificationLinkRepository } from './verification-link.repository';
import { invalidVerificationLink } from './verification.errors';

@Injectable()
export class VerificationService {
  constructor(
    private readonly db: Database,
    private readonly accounts: AccountService,
    private readonly links: LinkService,
    private readonly verificationLinks: VerificationLinkRepository,
    private readonly mail: MailQueue,
    private readonly clock: Clock,
  ) {}

  /** Mails a link to the account's address that awaits proof, if it has one. */
  send(userId: string, context: RequestContext): Promise<void> {
    return this.db.transaction(async () => {
      const account = await this.accounts.getById(userId);
      const needsProof = !account.emailVerified && !account.formerEmail;
      const email = account.pendingEmail ?? (needsProof ? account.email : null);
      if (!email) return;

      const link = await this.links.issue('verify-email', { userId, email });
      await this.verificationLinks.recordIssued(userId);
      await this.mail.queue({ ...verificationMail(email, link), userId }, context);
    });
  }

  /** Uses up the account's link, and gives the address that it proves. A refusal says why. */
  async redeem(token: string, userId: string): Promise<string> {
    await this.db.lock(userId);
    const link = await this.verificationLinks.findByToken(token);
    if (!link) throw invalidVerificationLink('unknown');
    if (link.userId !== userId) throw invalidVerificationLink('foreign');
    if (link.ending) throw invalidVerificationLink(link.ending);
    if (link.expiresAt <= this.clock.now()) throw invalidVerificationLink('expired');

    const { email } = await this.links.redeem('verify-email', token);
    const profile = await this.accounts.getProfile(userId);
    // A new password also cancels a change of address.
    if (!email || ![profile.email, profile.pendingEmail].includes(email)) {
      throw invalidVerificationLink('cancelled');
    }

    await this.verificationLinks.markUsed(token);
    return email;
  }
}
