import type { CallRequest } from '@academy/contracts';
import { HandleCall } from '@academy/platform';
import { Controller } from '@nestjs/common';
import { AccountRepository } from '../account/account.repository';
import { toDisplayName } from './display-name';
import { DuplicateAccountService } from './duplicate-account.service';
import { UserExportService } from './user-export.service';
import { UserListService } from './user-list.service';

@Controller()
export class UserController {
  constructor(
    private readonly accounts: AccountRepository,
    private readonly userList: UserListService,
    private readonly userExport: UserExportService,
    private readonly duplicates: DuplicateAccountService,
  ) {}

  @HandleCall('accounts.read')
  listByIds({ input }: CallRequest<'accounts.read'>) {
    return this.accounts.listByIds(input.userIds);
  }

  @HandleCall('accounts.display-names')
  async listDisplayNames({ input }: CallRequest<'accounts.display-names'>) {
    const accounts = await this.accounts.listByIds(input.userIds);
    return Object.fromEntries(accounts.map((account) => [account.id, toDisplayName(account)]));
  }

  @HandleCall('accounts.list')
  list({ input, actor }: CallRequest<'accounts.list'>) {
    return this.userList.list({ ...input, accessMode: actor.accessMode });
  }

  @HandleCall('accounts.statistics')
  getStatistics({ actor }: CallRequest<'accounts.statistics'>) {
    return this.userList.getStatistics(actor.timeZone);
  }

  @HandleCall('accounts.duplicates')
  listDuplicates() {
    return this.duplicates.list();
  }

  @HandleCall('accounts.begin-export')
  beginExport({ input, actor }: CallRequest<'accounts.begin-export'>) {
    return this.userExport.begin({ ...input, accessMode: actor.accessMode });
  }

  @HandleCall('accounts.take-export-page')
  takeExportPage({ input }: CallRequest<'accounts.take-export-page'>) {
    return this.userExport.takePage(input.exportId, input.page);
  }
}
