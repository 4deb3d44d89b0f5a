import {
  type Account,
  type Actor,
  type DuplicateAccounts,
  type RequestContext,
  UserFilter,
} from '@academy/contracts';
import { ServiceClient } from '@academy/platform';
import { Controller, Get, Query, Res } from '@nestjs/common';
import type { FastifyReply } from 'fastify';
import { AccountsService } from '../accounts/accounts.service';
import { type AccessTerms, hasAccess, toManagedUser } from '../accounts/user.view';
import { type Columns, sendCsv } from '../http/csv';
import { Audited, Authorize, Context } from '../routing';
import { UserListService } from './user-list.service';

/** `Access` is to the course of the filter. */
const toColumns = (terms: AccessTerms): Columns<Account> => ({
  ID: (user) => user.id,
  'First name': (user) => user.firstName,
  'Last name': (user) => user.lastName,
  Email: (user) => user.email,
  Verified: (user) => (user.emailVerified ? 'yes' : 'no'),
  Role: (user) => user.role,
  Access: (user) => (hasAccess(user, terms) ? 'full' : 'preview'),
  'Time zone': (user) => user.timeZone,
  Joined: (user) => user.createdAt,
  'Last active': (user) => user.lastActiveAt,
});

/** @tag Admin: people */
@Controller('api/admin')
export class AdminUserListController {
  constructor(
    private readonly services: ServiceClient,
    private readonly accounts: AccountsService,
    private readonly users: UserListService,
  ) {}

  @Get('users')
  @Authorize('users:read')
  async list(
    @Query() filter: UserFilter,
    @Context() context: RequestContext<Actor>,
    @Res({ passthrough: true }) reply: FastifyReply,
  ) {
    const query = await this.users.toQuery(filter, context);
    const { accounts, total } = await this.services.call('accounts.list', context, query);
    const terms = await this.accounts.getAccessTerms(context);
    reply.header('x-total-count', total);
    return accounts.map((account) => toManagedUser(account, terms));
  }

  @Get('users.csv')
  @Authorize('users:export')
  @Audited()
  async export(
    @Query() filter: UserFilter,
    @Context() context: RequestContext<Actor>,
    @Res() reply: FastifyReply,
  ) {
    const query = await this.users.toQuery(filter, context);
    const columns = toColumns({ course: query.course, accessMode: context.actor.accessMode });
    return sendCsv(reply, 'users.csv', columns, this.users.readPages(query, context));
  }

  /** @operationId adminUserListStatistics */
  @Get('users/statistics')
  @Authorize('users:statistics')
  getStatistics(@Context() context: RequestContext<Actor>) {
    return this.services.call('accounts.statistics', context, null);
  }

  /**
   * @summary List the accounts that share a mailbox, under different spellings of its address
   * @operationId adminUserListDuplicates
   */
  @Get('duplicate-accounts')
  @Authorize('users:read')
  async listDuplicates(@Context() context: RequestContext<Actor>): Promise<DuplicateAccounts[]> {
    const groups = await this.services.call('accounts.duplicates', context, null);
    const terms = await this.accounts.getAccessTerms(context);
    return groups.map(({ mailbox, accounts }) => ({
      mailbox,
      accounts: accounts.map((account) => toManagedUser(account, terms)),
    }));
  }
}
