import { Refusal, type Asked } from '@academy/contracts';
import { Answers, Database } from '@academy/platform';
import { Controller } from '@nestjs/common';
import { Accounts } from '../account/accounts';
import { Verification } from '../email/verification';
import { hashPassword, isPasswordOf } from '../password/passwords';
import { SignIns } from './sign-ins';

const wrongCredentials = () => new Refusal(401, 'invalid_credentials', 'Unauthorized');

@Controller()
export class SignInController {
  constructor(
    private readonly db: Database,
    private readonly accounts: Accounts,
    private readonly signIns: SignIns,
    private readonly verification: Verification,
  ) {}

  @Answers('accounts.register')
  async register(asked: Asked<'accounts.register'>) {
    const { email, password, firstName, lastName, timeZone } = asked.input;
    const passwordHash = await hashPassword(password);

    return this.db.transaction(async () => {
      const details = { email, passwordHash, firstName, lastName, timeZone };
      const userId = await this.accounts.create(details, asked);
      await this.verification.send(userId, asked);
      return this.signIns.begin(userId);
    });
  }

  @Answers('accounts.sign-in')
  async signIn({ input }: Asked<'accounts.sign-in'>) {
    const profile = await this.accounts.signingInAs(input.email);
    if (!(await isPasswordOf(profile, input.password)) || !profile) throw wrongCredentials();

    return this.db.transaction(async () => {
      if (!(await this.accounts.lockWithSamePassword(profile))) throw wrongCredentials();
      return this.signIns.begin(profile.id);
    });
  }

  @Answers('accounts.authenticate')
  authenticate({ input }: Asked<'accounts.authenticate'>) {
    return this.signIns.authenticate(input.token);
  }

  @Answers('accounts.sign-out')
  signOut({ input }: Asked<'accounts.sign-out'>) {
    return this.signIns.end(input.token);
  }
}
