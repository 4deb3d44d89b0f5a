import type {
  ExternalIdentity,
  FirstStepOutcome,
  FromDevice,
  RequestContext,
} from '@academy/contracts';
import { Database } from '@academy/platform';
import { Injectable } from '@nestjs/common';
import { AccountService } from '../account/account.service';
import { ProfileRepository } from '../account/profile.repository';
import { VerificationService } from '../email/verification.service';
import { SignInService } from '../sign-in/sign-in.service';
import { AccountLinkingService } from './account-linking.service';
import { ExternalLoginRepository } from './external-login.repository';
import { cannotLinkAccount, noEmailFromProvider } from './single-sign-on.errors';

@Injectable()
export class SingleSignOnService {
  constructor(
    private readonly db: Database,
    private readonly accounts: AccountService,
    private readonly profiles: ProfileRepository,
    private readonly externalLogins: ExternalLoginRepository,
    private readonly linking: AccountLinkingService,
    private readonly verification: VerificationService,
    private readonly signIns: SignInService,
  ) {}

  /** It stands for the first step only, as the academy cannot tell what the provider asked for. */
  signIn(
    identity: ExternalIdentity & FromDevice,
    context: RequestContext,
  ): Promise<FirstStepOutcome> {
    const { issuer, subject } = identity;

    return this.db.transaction(async () => {
      // Two tabs may both be finishing someone's first sign-in.
      await this.db.lockByName(`outside-login ${subject}`);
      const login = await this.findLoginAndLock(identity);
      if (login) return this.signIns.begin(login.userId, identity);

      const userId = await this.linkOrCreateAccount(identity, context);
      await this.externalLogins.create({ issuer, subject, userId });
      return this.signIns.begin(userId, identity);
    });
  }

  private async findLoginAndLock({ issuer, subject }: ExternalIdentity) {
    const login = await this.externalLogins.findBySubject(issuer, subject);
    if (!login) return null;

    await this.db.lock(login.userId);
    // The address's owner may have reclaimed the account while this waited for the lock.
    return this.externalLogins.findBySubject(issuer, subject);
  }

  private async linkOrCreateAccount(
    identity: ExternalIdentity,
    context: RequestContext,
  ): Promise<string> {
    const { email, emailVerified, firstName, lastName, timeZone } = identity;
    if (!email) throw noEmailFromProvider();

    const existing = await this.profiles.findByEmail(email);
    if (existing) {
      const isLinked = await this.linking.tryLink(existing.id, identity, context);
      if (!isLinked) throw cannotLinkAccount(identity);
      return existing.id;
    }

    const userId = await this.accounts.create(
      { email, emailVerified, firstName: firstName ?? '', lastName, timeZone, passwordHash: null },
      context,
    );
    await this.verification.send(userId, context);
    return userId;
  }
}
