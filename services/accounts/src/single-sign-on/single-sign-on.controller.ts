import {
  conflict,
  Refusal,
  type CallRequest,
  type RequestContext,
  type OutsideIdentity,
} from '@academy/contracts';
import { HandleCall, Database } from '@academy/platform';
import { Controller } from '@nestjs/common';
import { Accounts } from '../account/account.service';
import { Verification } from '../email/verification.service';
import { SignIns } from '../sign-in/sign-in.service';
import { AccountLinking } from './account-linking.service';
import { OutsideLogin } from './external-login.entity';

@Controller()
export class SingleSignOnController {
  constructor(
    private readonly db: Database,
    private readonly accounts: Accounts,
    private readonly signIns: SignIns,
    private readonly verification: Verification,
    private readonly linking: AccountLinking,
  ) {}

  @HandleCall('accounts.sign-in-from-outside')
  signIn(request: CallRequest<'accounts.sign-in-from-outside'>) {
    const { issuer, subject } = request.input;

    return this.db.transaction(async () => {
      // Two tabs may both be finishing someone's first sign-in.
      await this.db.takeTurn(`outside-login ${subject}`);
      const logins = this.db.repository(OutsideLogin);
      let userId = (await logins.findOneBy({ issuer, subject }))?.userId;
      if (!userId) {
        userId = await this.accountFor(request.input, request);
        await logins.insert({ issuer, subject, userId });
      }
      return this.signIns.begin(userId);
    });
  }

  private async accountFor(identity: OutsideIdentity, context: RequestContext): Promise<string> {
    const { email, emailVerified, firstName, lastName, timeZone } = identity;
    if (!email) throw new Refusal(400, 'sso_no_email', 'The provider gave no e-mail address.');

    const existing = await this.accounts.withEmail(email);
    if (existing) {
      if (await this.linking.tryLink(existing.id, identity, context)) return existing.id;
      const unproven = emailVerified
        ? 'its owner has not verified it here'
        : 'the provider does not say that it is verified (email_verified, xms_edov at Entra, or at Google a Gmail or Workspace address)';
      throw conflict('sso_email_taken', `An account has this address, and ${unproven}.`);
    }

    const name = { firstName: firstName ?? '', lastName };
    const details = { ...name, email, emailVerified, timeZone, passwordHash: null };
    const userId = await this.accounts.create(details, context);
    await this.verification.send(userId, context);
    return userId;
  }
}
