import { type Actor, type ManagedUser, type RequestContext, UserFilter } from '@academy/contracts';
import { ServiceClient, Settings } from '@academy/platform';
import { Controller, Get, Query, Res } from '@nestjs/common';
import type { FastifyReply } from 'fastify';
import { toManagedUser } from '../accounts/user.view';
import { type Columns, CSV_PAGE_SIZE, sendCsv } from '../http/csv';
import { Audited, Authorize, Context } from '../routing';

const COLUMNS: Columns<ManagedUser> = {
  ID: (user) => user.id,
  'First name': (user) => user.firstName,
  'Last name': (user) => user.lastName,
  Email: (user) => user.email,
  Verified: (user) => (user.emailVerified ? 'yes' : 'no'),
  Role: (user) => user.role,
  Access: (user) => (user.hasAccess ? 'full' : 'preview'),
  'Time zone': (user) => user.timeZone,
  Joined: (user) => user.createdAt,
  'Last active': (user) => user.lastActiveAt,
};

/** @tag Admin: people */
@Controller('api/admin')
export class AdminUserListController {
  constructor(
    private readonly services: ServiceClient,
    private readonly settings: Settings,
  ) {}

  @Get('users')
  @Authorize('users:read')
  async list(
    @Query() filter: UserFilter,
    @Context() context: RequestContext<Actor>,
    @Res({ passthrough: true }) reply: FastifyReply,
  ) {
    const { accounts, total } = await this.services.call('accounts.list', context, filter);
    reply.header('x-total-count', total);
    return accounts.map((account) => toManagedUser(account, this.settings));
  }

  @Get('users.csv')
  @Authorize('users:export')
  @Audited()
  export(
    @Query() filter: UserFilter,
    @Context() context: RequestContext<Actor>,
    @Res() reply: FastifyReply,
  ) {
    return sendCsv(reply, 'users.csv', COLUMNS, this.readPages(filter, context));
  }

  /** @operationId adminUserListStatistics */
  @Get('users/statistics')
  @Authorize('users:read')
  getStatistics(@Context() context: RequestContext<Actor>) {
    return this.services.call('accounts.statistics', context, null);
  }

  /**
   * @summary List the accounts that share a mailbox, under different spellings of its address
   * @operationId adminUserListDuplicates
   */
  @Get('duplicate-accounts')
  @Authorize('users:read')
  listDuplicates(@Context() context: RequestContext<Actor>) {
    return this.services.call('accounts.duplicates', context, null);
  }

  private async *readPages(filter: UserFilter, context: RequestContext<Actor>) {
    const input = { ...filter, pageSize: CSV_PAGE_SIZE };
    const { exportId, pages } = await this.services.call('accounts.begin-export', context, input);
    for (let page = 0; page < pages; page++) {
      const accounts = await this.services.call('accounts.take-export-page', context, {
        exportId,
        page,
      });
      yield accounts.map((account) => toManagedUser(account, this.settings));
    }
  }
}
