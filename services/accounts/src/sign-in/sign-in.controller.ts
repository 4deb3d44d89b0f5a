import { Refusal, type CallRequest } from '@academy/contracts';
import { HandleCall, Database } from '@academy/platform';
import { Controller } from '@nestjs/common';
import { Accounts, emailTaken } from '../account/account.service';
import type { Profile } from '../account/profile.entity';
import { Verification } from '../email/verification.service';
import { hashPassword, isPasswordOf } from '../account/password-hash';
import { SignIns } from './sign-in.service';

const wrongCredentials = () => new Refusal(401, 'invalid_credentials', 'Unauthorized');

@Controller()
export class SignInController {
  constructor(
    private readonly db: Database,
    private readonly accounts: Accounts,
    private readonly signIns: SignIns,
    private readonly verification: Verification,
  ) {}

  @HandleCall('accounts.register')
  async register(request: CallRequest<'accounts.register'>) {
    const { email, password, firstName, lastName, timeZone } = request.input;
    const passwordHash = await hashPassword(password);

    return this.db.transaction(async () => {
      if ((await this.accounts.signingInAs(email)).length > 0) throw emailTaken();
      const details = { email, passwordHash, firstName, lastName, timeZone };
      const userId = await this.accounts.create(details, request);
      await this.verification.send(userId, request);
      return this.signIns.begin(userId);
    });
  }

  @HandleCall('accounts.sign-in')
  async signIn({ input }: CallRequest<'accounts.sign-in'>) {
    const profile = await ownerOf(input.password, await this.accounts.signingInAs(input.email));
    if (!profile) throw wrongCredentials();

    return this.db.transaction(async () => {
      if (!(await this.accounts.lockWithSamePassword(profile))) throw wrongCredentials();
      return this.signIns.begin(profile.id);
    });
  }

  @HandleCall('accounts.authenticate')
  authenticate({ input }: CallRequest<'accounts.authenticate'>) {
    return this.signIns.authenticate(input.token);
  }

  @HandleCall('accounts.sign-out')
  signOut({ input }: CallRequest<'accounts.sign-out'>) {
    return this.signIns.end(input.token);
  }
}

/** With no account to try, it still takes as long as one try. */
async function ownerOf(password: string, profiles: Profile[]): Promise<Profile | null> {
  for (const profile of profiles.length > 0 ? profiles : [null]) {
    if (await isPasswordOf(profile, password)) return profile;
  }
  return null;
}
