import type { Actor, RequestContext } from '@academy/contracts';
import { ServiceClient } from '@academy/platform';
import { Controller, Get } from '@nestjs/common';
import { Authorize, Context } from '../routing';

/** @tag Admin: reports */
@Controller('api/admin/system/backups')
export class AdminBackupsController {
  constructor(private readonly services: ServiceClient) {}

  /** @operationId adminBackupsStatus */
  @Get()
  @Authorize('system:read')
  getStatus(@Context() context: RequestContext<Actor>) {
    return this.services.call('admin.backup-status', context, null);
  }
}
