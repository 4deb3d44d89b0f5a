import {
  normalizeEmail,
  type Account,
  type EmailChange,
  type RequestContext,
} from '@academy/contracts';
import { Database, MailQueue } from '@academy/platform';
import { Injectable } from '@nestjs/common';
import { emailTaken, wrongCurrentPassword } from '../account/account.errors';
import { AccountService } from '../account/account.service';
import type { ProfileEntity } from '../account/profile.entity';
import { ProfileRepository } from '../account/profile.repository';
import { addressChangedMail } from './email.mail';
import { VerificationLinkRepository } from './verification-link.repository';
import { VerificationService } from './verification.service';

@Injectable()
export class EmailService {
  constructor(
    private readonly db: Database,
    private readonly accounts: AccountService,
    private readonly profiles: ProfileRepository,
    private readonly verification: VerificationService,
    private readonly verificationLinks: VerificationLinkRepository,
    private readonly mail: MailQueue,
  ) {}

  /** The link proves either the account's address, or the one that it is changing to. */
  verify(userId: string, token: string, context: RequestContext): Promise<Account> {
    return this.db.transaction(async () => {
      const email = await this.verification.redeem(token, userId);
      const profile = await this.accounts.getProfile(userId);

      if (email === profile.email) {
        await this.accounts.execute({ type: 'verify-email', userId }, context);
      } else {
        await this.completeChange(profile, email, context);
      }
      return this.accounts.getById(userId);
    });
  }

  /** The old address stays in use until the new one is confirmed, so a typo locks nobody out. */
  async requestChange(
    userId: string,
    input: EmailChange,
    context: RequestContext,
  ): Promise<Account> {
    const before = await this.accounts.getProfileWithPassword(userId, input.currentPassword);

    const email = normalizeEmail(input.email);
    const pendingEmail = email === normalizeEmail(before.email) ? null : email;
    if (pendingEmail && (await this.profiles.findByEmail(pendingEmail))) throw emailTaken();

    return this.db.transaction(async () => {
      if (!(await this.accounts.lockAndRecheckPassword(before))) throw wrongCurrentPassword();
      const { pendingEmail: earlier } = await this.accounts.getProfile(userId);
      if (earlier && earlier !== pendingEmail) {
        await this.verificationLinks.end(userId, earlier, pendingEmail ? 'replaced' : 'cancelled');
      }
      await this.accounts.updateProfile(userId, { pendingEmail });
      if (pendingEmail) await this.verification.send(userId, context);
      return this.accounts.getById(userId);
    });
  }

  private async completeChange(
    before: ProfileEntity,
    email: string,
    context: RequestContext,
  ): Promise<void> {
    const userId = before.id;
    await this.accounts.execute({ type: 'change-email', userId }, context, {
      email,
      pendingEmail: null,
      formerEmail: null,
    });
    await this.verificationLinks.end(userId, before.email, 'replaced');
    // An account whose address a restore has lost has none to warn.
    if (!before.formerEmail) {
      await this.mail.queue({ ...addressChangedMail(before.email, email), userId }, context);
    }
  }
}
