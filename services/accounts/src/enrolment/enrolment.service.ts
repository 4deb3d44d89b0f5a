import {
  Refusal,
  type Account,
  type CallRequest,
  type Enrolment,
  type RequestContext,
} from '@academy/contracts';
import { HandleCall, Database } from '@academy/platform';
import { Controller } from '@nestjs/common';
import { Accounts } from '../account/account.service';
import { Invitations } from '../invitations/invitation.service';

/** For other systems, which know people by their address. */
@Controller()
export class LookupController {
  constructor(
    private readonly db: Database,
    private readonly accounts: Accounts,
    private readonly invitations: Invitations,
  ) {}

  @HandleCall('accounts.find')
  async find({ input }: CallRequest<'accounts.find'>) {
    const profile = await this.accounts.withEmail(input.email);
    return profile && this.accounts.view(profile.id);
  }

  @HandleCall('accounts.enrol')
  async enrol(request: CallRequest<'accounts.enrol'>) {
    const known = await this.find(request);
    if (known) return this.enrolKnown(known, request);

    try {
      return await this.db.transaction(() => this.create(request.input, request));
    } catch (error) {
      // Its owner, or another call, may have registered it in that very moment.
      const rival =
        error instanceof Refusal && error.code === 'email_taken' && (await this.find(request));
      if (rival) return this.enrolKnown(rival, request);
      throw error;
    }
  }

  private async enrolKnown(
    account: Account,
    request: CallRequest<'accounts.enrol'>,
  ): Promise<Account> {
    if (!request.input.invite) return account;

    return this.db.transaction(async () => {
      await this.db.lock(account.id);
      await this.invitations.tellOwners([account.id], request);
      return account;
    });
  }

  private async create(
    { invite, ...person }: Enrolment,
    context: RequestContext,
  ): Promise<Account> {
    const userId = await this.accounts.create({ ...person, passwordHash: null }, context);
    const account = await this.accounts.view(userId);
    if (invite) {
      await this.invitations.invite([{ userId, email: account.email, access: true }], context);
    }
    return account;
  }
}
