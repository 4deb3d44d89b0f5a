import type { CallRequest } from '@academy/contracts';
import { HandleCall, Database } from '@academy/platform';
import { Controller } from '@nestjs/common';
import { accountOf, SELECT_ACCOUNTS, type AccountRow } from '../account/account.repository';
import { Accounts } from '../account/account.service';

@Controller()
export class UsersController {
  constructor(
    private readonly db: Database,
    private readonly accounts: Accounts,
  ) {}

  @HandleCall('accounts.read')
  async read({ input: { userIds } }: CallRequest<'accounts.read'>) {
    const select = `${SELECT_ACCOUNTS} where id = any($1)`;
    return (await this.db.query<AccountRow>(select, [userIds])).map(accountOf);
  }

  @HandleCall('accounts.change-role')
  changeRole(request: CallRequest<'accounts.change-role'>) {
    const { userId, role } = request.input;

    return this.db.transaction(async () => {
      const admins = await this.accounts.countAdmins();
      await this.accounts.change({ type: 'change-role', userId, role, admins }, request);
      return this.accounts.view(userId);
    });
  }
}
