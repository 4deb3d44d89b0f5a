import type { CallRequest, RequestContext } from '@academy/contracts';
import { HandleCall, Database, Mail, Settings } from '@academy/platform';
import { Controller } from '@nestjs/common';
import { Accounts } from '../account/account.service';
import type { Profile } from '../account/profile.entity';
import { isSpeltAs } from '../account/email-spelling';
import { Links } from '../links/link.service';
import { SignIns } from '../sign-in/sign-in.service';
import { OutsideLogin } from '../single-sign-on/external-login.entity';
import { passwordChangedMail, resetMail } from './password.mail';
import { hashPassword, isPasswordOf, wrongCurrentPassword } from '../account/password-hash';

@Controller()
export class PasswordController {
  constructor(
    private readonly db: Database,
    private readonly accounts: Accounts,
    private readonly signIns: SignIns,
    private readonly links: Links,
    private readonly mail: Mail,
    private readonly settings: Settings,
  ) {}

  @HandleCall('accounts.send-reset-link')
  async sendResetLink(request: CallRequest<'accounts.send-reset-link'>) {
    const { email } = request.input;
    const owners = await this.accounts.ofMailbox(email);
    const named = owners.filter((owner) => isSpeltAs(email, owner));
    const recipients = named.length > 0 ? named : owners;
    if (recipients.length === 0) return;

    await this.db.transaction(async () => {
      for (const recipient of recipients) await this.mailResetLink(recipient, request);
    });
  }

  /** An admin's request, which unlike a stranger's is on the record. */
  @HandleCall('accounts.send-reset-link-to')
  sendResetLinkTo(request: CallRequest<'accounts.send-reset-link-to'>) {
    const { userId } = request.input;

    return this.db.transaction(async () => {
      await this.accounts.change({ type: 'send-reset-link', userId }, request);
      await this.mailResetLink(await this.accounts.profile(userId), request);
    });
  }

  @HandleCall('accounts.reset-password')
  async reset(request: CallRequest<'accounts.reset-password'>) {
    const passwordHash = await hashPassword(request.input.password);

    return this.db.transaction(async () => {
      const { userId } = await this.links.redeemFor(
        'reset-password',
        request.input.token,
        (user) => [user.email],
      );
      const context = { ...request, actor: { id: userId } };

      // The link proves the address. Whoever had claimed it without proof loses their way in.
      if (!(await this.accounts.view(userId)).emailVerified) {
        await this.db.repository(OutsideLogin).delete({ userId });
        await this.accounts.change({ type: 'verify-email', userId }, context);
      }
      await this.setPassword(userId, passwordHash, context);
      await this.signIns.endAll(userId);
      return this.signIns.begin(userId);
    });
  }

  @HandleCall('accounts.change-password')
  async change(request: CallRequest<'accounts.change-password'>) {
    const { actor, input } = request;
    const before = await this.accounts.profile(actor.id);
    if (!(await isPasswordOf(before, input.currentPassword))) throw wrongCurrentPassword();
    const passwordHash = await hashPassword(input.newPassword);

    return this.db.transaction(async () => {
      if (!(await this.accounts.lockWithSamePassword(before))) throw wrongCurrentPassword();
      await this.setPassword(actor.id, passwordHash, request);
      await this.signIns.endAll(actor.id, actor.signInId);
      const notice = passwordChangedMail(before.email, this.settings.address);
      await this.mail.queue({ ...notice, userId: actor.id }, request);
      return this.accounts.view(actor.id);
    });
  }

  private async mailResetLink(profile: Profile, context: RequestContext): Promise<void> {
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
    await this.accounts.change({ type: 'change-password', userId }, context, changes);
    await this.links.revoke('reset-password', userId);
  }
}
