import type { CallRequest } from '@academy/contracts';
import { HandleCall } from '@academy/platform';
import { Controller } from '@nestjs/common';
import { AccountService } from './account.service';

@Controller()
export class AccountController {
  constructor(private readonly accounts: AccountService) {}

  @HandleCall('accounts.record-export')
  recordExport(request: CallRequest<'accounts.record-export'>) {
    return this.accounts.execute({ type: 'export-data', userId: request.input.userId }, request);
  }
}
