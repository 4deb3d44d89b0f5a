import { Refusal, type Account, type Asked, type Enrolment, type Origin } from '@academy/contracts';
import { Answers, Database } from '@academy/platform';
import { Controller } from '@nestjs/common';
import { Accounts } from '../account/accounts';
import { Invitations } from '../enrolment/invitations';

/** For other systems, which know people by their address. */
@Controller()
export class LookupController {
  constructor(
    private readonly db: Database,
    private readonly accounts: Accounts,
    private readonly invitations: Invitations,
  ) {}

  @Answers('accounts.find')
  async find({ input }: Asked<'accounts.find'>) {
    const profile = await this.accounts.withEmail(input.email);
    return profile && this.accounts.view(profile.id);
  }

  @Answers('accounts.enrol')
  async enrol(asked: Asked<'accounts.enrol'>) {
    const known = await this.find(asked);
    if (known) return this.enrolKnown(known, asked);

    try {
      return await this.db.transaction(() => this.create(asked.input, asked));
    } catch (error) {
      // Its owner, or another call, may have registered it in that very moment.
      const rival =
        error instanceof Refusal && error.code === 'email_taken' && (await this.find(asked));
      if (rival) return this.enrolKnown(rival, asked);
      throw error;
    }
  }

  private async enrolKnown(account: Account, asked: Asked<'accounts.enrol'>): Promise<Account> {
    if (!asked.input.invite) return account;

    return this.db.transaction(async () => {
      await this.db.lock(account.id);
      await this.invitations.tellOwners([account.id], asked);
      return account;
    });
  }

  private async create({ invite, ...person }: Enrolment, origin: Origin): Promise<Account> {
    const userId = await this.accounts.create({ ...person, passwordHash: null }, origin);
    const account = await this.accounts.view(userId);
    if (invite) {
      await this.invitations.invite([{ userId, email: account.email, access: true }], origin);
    }
    return account;
  }
}
