import {
  type AccessSource,
  type Actor,
  hasAccessByRole,
  isOpenToAll,
  type RequestContext,
} from '@academy/contracts';
import { ServiceClient } from '@academy/platform';
import { Controller, Delete, Get, HttpCode, Param, Put } from '@nestjs/common';
import { AccountsService } from '../accounts/accounts.service';
import { ParseUuidPipe } from '../http/param.pipe';
import { Audited, Authorize, Context } from '../routing';

/** @tag Admin: people */
@Controller('api/admin/users/:id/access')
export class AdminAccessController {
  constructor(
    private readonly services: ServiceClient,
    private readonly accounts: AccountsService,
  ) {}

  /** @operationId adminAccessSources */
  @Get()
  @Authorize('users:read')
  async listSources(
    @Param('id', ParseUuidPipe) userId: string,
    @Context() context: RequestContext<Actor>,
  ): Promise<AccessSource[]> {
    const { role } = await this.accounts.findById(userId, context);
    const sources = await this.services.call('payments.access-sources', context, { userId });
    if (hasAccessByRole(role)) sources.push({ kind: 'role' });
    if (isOpenToAll(context.actor.accessMode)) sources.push({ kind: 'open' });
    return sources;
  }

  /** @summary Grant the course */
  @Put()
  @Authorize('access:grant')
  @Audited()
  @HttpCode(204)
  async grant(
    @Param('id', ParseUuidPipe) userId: string,
    @Context() context: RequestContext<Actor>,
  ) {
    await this.accounts.findById(userId, context);
    await this.services.call('payments.grant', context, { userId });
  }

  /** @summary End all of a user's access */
  @Delete()
  @Authorize('access:revoke')
  @Audited()
  @HttpCode(204)
  async revoke(
    @Param('id', ParseUuidPipe) userId: string,
    @Context() context: RequestContext<Actor>,
  ) {
    await this.accounts.findById(userId, context);
    await this.services.call('payments.revoke', context, { userId });
  }
}
