import type { CallRequest } from '@academy/contracts';
import { HandleCall } from '@academy/platform';
import { Controller } from '@nestjs/common';
import { AuditService } from './audit.service';

@Controller()
export class AuditController {
  constructor(private readonly audit: AuditService) {}

  @HandleCall('admin.audit')
  list({ input, actor }: CallRequest<'admin.audit'>) {
    return this.audit.list(input, actor.timeZone);
  }

  @HandleCall('admin.audit-choices')
  listChoices() {
    return this.audit.listChoices();
  }
}
