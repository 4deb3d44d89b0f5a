import type { CallRequest } from '@academy/contracts';
import { HandleCall } from '@academy/platform';
import { Controller } from '@nestjs/common';
import { FirstAdminService } from './first-admin.service';

@Controller()
export class FirstAdminController {
  constructor(private readonly firstAdmin: FirstAdminService) {}

  @HandleCall('accounts.set-up-admin')
  setUp(request: CallRequest<'accounts.set-up-admin'>) {
    return this.firstAdmin.setUp(request.input, request);
  }
}
