import type { Caller } from '@academy/contracts';
import { Services } from '@academy/platform';
import { Controller, Get } from '@nestjs/common';
import { From } from '../../sign-in/decorators';

@Controller('api/admin/system/backups')
export class AdminBackupsController {
  constructor(private readonly services: Services) {}

  @Get()
  status(@From() from: Caller) {
    return this.services.call('admin.backup-status', from, null);
  }
}
