import type { AccessSource, Actor, RequestContext } from '@academy/contracts';
import { ServiceClient, Settings } from '@academy/platform';
import { Controller, Delete, Get, HttpCode, Put } from '@nestjs/common';
import { UuidParam } from '../http/input';
import { Context } from '../routing/context.decorator';
import { findAccount } from '../accounts/accounts.service';
import { isOpenToAll } from '../accounts/user.view';

/** @tag people */
@Controller('api/admin/users/:id/access')
export class AdminAccessController {
  constructor(
    private readonly services: ServiceClient,
    private readonly settings: Settings,
  ) {}

  @Get()
  async sources(
    @UuidParam('id') userId: string,
    @Context() context: RequestContext<Actor>,
  ): Promise<AccessSource[]> {
    const { role } = await findAccount(this.services, userId, context);
    const sources = await this.services.call('payments.access-of', context, { userId });
    if (role === 'admin') sources.push({ kind: 'role' });
    if (isOpenToAll(this.settings)) sources.push({ kind: 'open' });
    return sources;
  }

  /** @summary Grant the course */
  @Put()
  @HttpCode(204)
  async grant(@UuidParam('id') userId: string, @Context() context: RequestContext<Actor>) {
    await findAccount(this.services, userId, context);
    await this.services.call('payments.grant', context, { userId });
  }

  /** @summary End all of a user's access */
  @Delete()
  @HttpCode(204)
  async revoke(@UuidParam('id') userId: string, @Context() context: RequestContext<Actor>) {
    await findAccount(this.services, userId, context);
    await this.services.call('payments.revoke', context, { userId });
  }
}
