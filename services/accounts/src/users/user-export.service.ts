import type { Account } from '@academy/contracts';
import { Injectable } from '@nestjs/common';
import { randomUUID } from 'node:crypto';
import { AccountRepository } from '../account/account.repository';
import { UserExportRepository } from './user-export.repository';
import type { UserListFilter } from './user-list.repository';

/**
 * An export first fixes who is on each of its pages, so that no change meanwhile skips or repeats a
 * row. The pages wait in a table: no process holds them all, and any replica can give the next.
 */
@Injectable()
export class UserExportService {
  constructor(
    private readonly pages: UserExportRepository,
    private readonly accounts: AccountRepository,
  ) {}

  async begin({ pageSize, ...filter }: UserListFilter & { pageSize: number }) {
    await this.pages.deleteAbandoned();
    const exportId = randomUUID();
    return { exportId, pages: await this.pages.createPages(exportId, filter, pageSize) };
  }

  async takePage(exportId: string, page: number): Promise<Account[]> {
    const userIds = await this.pages.takePage(exportId, page);
    // A crash of PostgreSQL empties the table. A download that breaks is better than a short file.
    if (!userIds) throw new Error(`Page ${page} of an export is gone`);
    return this.accounts.listByIdsInGivenOrder(userIds);
  }
}
