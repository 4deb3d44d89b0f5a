import type { Actor, RequestContext } from '@academy/contracts';
import { ServiceClient } from '@academy/platform';
import { Controller, Get } from '@nestjs/common';
import { Context } from '../routing/context.decorator';

/** @tag reports */
@Controller('api/admin/system/backups')
export class AdminBackupsController {
  constructor(private readonly services: ServiceClient) {}

  @Get()
  status(@Context() context: RequestContext<Actor>) {
    return this.services.call('admin.backup-status', context, null);
  }
}
