import { normalEmail, type CallRequest } from '@academy/contracts';
import { HandleCall, Database, Mail } from '@academy/platform';
import { Controller } from '@nestjs/common';
import { Accounts, emailTaken } from '../account/account.service';
import { isPasswordOf, wrongCurrentPassword } from '../account/password-hash';
import { addressChangedMail } from './email.mail';
import { Verification } from './verification.service';
import { VerificationLinkRepository } from './verification-link.repository';

@Controller()
export class EmailController {
  constructor(
    private readonly db: Database,
    private readonly accounts: Accounts,
    private readonly verification: Verification,
    private readonly records: VerificationLinkRepository,
    private readonly mail: Mail,
  ) {}

  @HandleCall('accounts.send-verification')
  send(request: CallRequest<'accounts.send-verification'>) {
    return this.verification.send(request.actor.id, request);
  }

  @HandleCall('accounts.verify-email')
  verify(request: CallRequest<'accounts.verify-email'>) {
    return this.db.transaction(async () => {
      const userId = request.actor.id;
      const email = await this.verification.redeem(request.input.token, userId);

      const before = await this.accounts.profile(userId);
      if (email === before.email) {
        await this.accounts.change({ type: 'verify-email', userId }, request);
      } else {
        await this.accounts.change({ type: 'change-email', userId }, request, {
          email,
          pendingEmail: null,
          formerEmail: null,
        });
        await this.records.end(userId, before.email, 'replaced');
        if (!before.formerEmail) {
          await this.mail.queue({ ...addressChangedMail(before.email, email), userId }, request);
        }
      }
      return this.accounts.view(userId);
    });
  }

  /** The old address stays in use until the new one is confirmed, so a typo locks nobody out. */
  @HandleCall('accounts.change-email')
  async change(request: CallRequest<'accounts.change-email'>) {
    const { actor, input } = request;
    const before = await this.accounts.profile(actor.id);
    if (!(await isPasswordOf(before, input.currentPassword))) throw wrongCurrentPassword();

    const email = normalEmail(input.email);
    const pendingEmail = email === normalEmail(before.email) ? null : email;
    if (pendingEmail && (await this.accounts.withEmail(pendingEmail))) throw emailTaken();

    return this.db.transaction(async () => {
      if (!(await this.accounts.lockWithSamePassword(before))) throw wrongCurrentPassword();
      const { pendingEmail: earlier } = await this.accounts.profile(actor.id);
      if (earlier && earlier !== pendingEmail) {
        await this.records.end(actor.id, earlier, pendingEmail ? 'replaced' : 'cancelled');
      }
      await this.accounts.updateProfile(actor.id, { pendingEmail });
      if (pendingEmail) await this.verification.send(actor.id, request);
      return this.accounts.view(actor.id);
    });
  }
}
