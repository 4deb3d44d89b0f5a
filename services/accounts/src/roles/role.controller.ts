import type { CallRequest } from '@academy/contracts';
import { HandleCall } from '@academy/platform';
import { Controller } from '@nestjs/common';
import { RoleService } from './role.service';

@Controller()
export class RoleController {
  constructor(private readonly roles: RoleService) {}

  @HandleCall('accounts.change-role')
  change(request: CallRequest<'accounts.change-role'>) {
    return this.roles.change(request.input.userId, request.input.role, request);
  }
}
