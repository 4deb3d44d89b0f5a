import type { CallRequest } from '@academy/contracts';
import { HandleCall } from '@academy/platform';
import { Controller } from '@nestjs/common';
import { SandboxService } from './sandbox.service';

@Controller()
export class SandboxController {
  constructor(private readonly sandbox: SandboxService) {}

  @HandleCall('payments.pay-in-sandbox')
  pay(request: CallRequest<'payments.pay-in-sandbox'>) {
    return this.sandbox.pay(request);
  }
}
