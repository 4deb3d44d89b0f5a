import type { Account, RequestContext, Role } from '@academy/contracts';
import { Database } from '@academy/platform';
import { Injectable } from '@nestjs/common';
import { AccountService } from '../account/account.service';

@Injectable()
export class RoleService {
  constructor(
    private readonly db: Database,
    private readonly accounts: AccountService,
  ) {}

  change(userId: string, role: Role, context: RequestContext): Promise<Account> {
    return this.db.transaction(async () => {
      const admins = await this.accounts.lockAndCountAdmins();
      await this.accounts.execute({ type: 'change-role', userId, role, admins }, context);
      return this.accounts.getById(userId);
    });
  }
}
