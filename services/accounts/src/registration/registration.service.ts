import type {
  FirstStepOutcome,
  FromDevice,
  Registration,
  RequestContext,
} from '@academy/contracts';
import { Database } from '@academy/platform';
import { Injectable } from '@nestjs/common';
import { emailTaken } from '../account/account.errors';
import { AccountService } from '../account/account.service';
import { hashPassword } from '../account/password-hash';
import { ProfileRepository } from '../account/profile.repository';
import { VerificationService } from '../email/verification.service';
import { SignInService } from '../sign-in/sign-in.service';

@Injectable()
export class RegistrationService {
  constructor(
    private readonly db: Database,
    private readonly accounts: AccountService,
    private readonly profiles: ProfileRepository,
    private readonly verification: VerificationService,
    private readonly signIns: SignInService,
  ) {}

  async register(
    input: Registration & FromDevice,
    context: RequestContext,
  ): Promise<FirstStepOutcome> {
    const { email, password, firstName, lastName, timeZone } = input;
    const passwordHash = await hashPassword(password);

    return this.db.transaction(async () => {
      if ((await this.profiles.listBySignInAddress(email)).length > 0) throw emailTaken();
      const userId = await this.accounts.create(
        { email, passwordHash, firstName, lastName, timeZone },
        context,
      );
      await this.verification.send(userId, context);
      return this.signIns.begin(userId, input);
    });
  }
}
