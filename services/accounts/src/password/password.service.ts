import {
  invalidLink,
  type Account,
  type Actor,
  type FirstStepOutcome,
  type FromDevice,
  type PasswordChange,
  type PasswordReset,
  type RequestContext,
} from '@academy/contracts';
import { Database, MailQueue, Settings } from '@academy/platform';
import { Injectable } from '@nestjs/common';
import { wrongCurrentPassword } from '../account/account.errors';
import { AccountService } from '../account/account.service';
import { isSpeltAs } from '../account/email-spelling';
import { hashPassword } from '../account/password-hash';
import type { ProfileEntity } from '../account/profile.entity';
import { ProfileRepository } from '../account/profile.repository';
import { LinkService } from '../links/link.service';
import { SignInService } from '../sign-in/sign-in.service';
import { ExternalLoginRepository } from '../single-sign-on/external-login.repository';
import { passwordChangedMail, resetMail } from './password.mail';

@Injectable()
export class PasswordService {
  constructor(
    private readonly db: Database,
    private readonly accounts: AccountService,
    private readonly profiles: ProfileRepository,
    private readonly externalLogins: ExternalLoginRepository,
    private readonly signIns: SignInService,
    private readonly links: LinkService,
    private readonly mail: MailQueue,
    private readonly settings: Settings,
  ) {}

  async sendResetLinkToAddress(address: string, context: RequestContext): Promise<void> {
    const owners = await this.profiles.listByMailbox(address);
    const exactMatches = owners.filter((owner) => isSpeltAs(address, owner));
    const recipients = exactMatches.length > 0 ? exactMatches : owners;
    if (recipients.length === 0) return;

    await this.db.transaction(async () => {
      for (const recipient of recipients) await this.mailResetLink(recipient, context);
    });
  }

  /** An admin's request, which unlike a stranger's is recorded as an event. */
  sendResetLinkToUser(userId: string, context: RequestContext): Promise<void> {
    return this.db.transaction(async () => {
      await this.accounts.execute({ type: 'send-reset-link', userId }, context);
      await this.mailResetLink(await this.accounts.getProfile(userId), context);
    });
  }

  /** The link stands for the first step only. */
  async reset(
    input: PasswordReset & FromDevice,
    context: RequestContext,
  ): Promise<FirstStepOutcome> {
    const { token, password } = input;
    const passwordHash = await hashPassword(password);

    return this.db.transaction(async () => {
      const userId = await this.redeemResetLink(token);
      const ownerContext = { ...context, actor: { id: userId } };

      // The link proves the address. Whoever had claimed it without proof loses their way in.
      if (!(await this.accounts.getById(userId)).emailVerified) {
        await this.externalLogins.deleteByUsers([userId]);
        await this.accounts.execute({ type: 'verify-email', userId }, ownerContext);
      }
      await this.setPassword(userId, passwordHash, ownerContext);
      await this.signIns.endAll(userId);
      return this.signIns.begin(userId, input);
    });
  }

  async change(input: PasswordChange, context: RequestContext<Actor>): Promise<Account> {
    const { id: userId, signInId } = context.actor;
    const before = await this.accounts.getProfileWithPassword(userId, input.currentPassword);
    const passwordHash = await hashPassword(input.newPassword);

    return this.db.transaction(async () => {
      if (!(await this.accounts.lockAndRecheckPassword(before))) throw wrongCurrentPassword();
      await this.setPassword(userId, passwordHash, context);
      await this.signIns.endAll(userId, signInId);
      const message = passwordChangedMail(before.email, this.settings.address);
      await this.mail.queue({ ...message, userId }, context);
      return this.accounts.getById(userId);
    });
  }

  /** Returns the account's id, if the address that the link went to is still the account's. */
  private async redeemResetLink(token: string): Promise<string> {
    const { userId, email } = await this.links.redeem('reset-password', token);
    const profile = userId ? await this.profiles.findById(userId) : null;
    if (profile?.email !== email) throw invalidLink();
    return profile.id;
  }

  private async mailResetLink(profile: ProfileEntity, context: RequestContext): Promise<void> {
    const { id: userId, email, mailbox } = profile;
    const link = await this.links.issue('reset-password', { userId, email });
    // A mail server may know the mailbox only by its normal form.
    const message = mailbox ? resetMail(mailbox, link, email) : resetMail(email, link);
    await this.mail.queue({ ...message, userId }, context);
  }

  /** Also undoes what someone who knew the old password may have set in motion. */
  private async setPassword(
    userId: string,
    passwordHash: string,
    context: RequestContext,
  ): Promise<void> {
    const changes = { passwordHash, pendingEmail: null };
    await this.accounts.execute({ type: 'change-password', userId }, context, changes);
    await this.links.revoke('reset-password', userId);
  }
}
