import type { CallRequest } from '@academy/contracts';
import { HandleCall } from '@academy/platform';
import { Controller } from '@nestjs/common';
import { RefundService } from './refund.service';

@Controller()
export class RefundController {
  constructor(private readonly refunds: RefundService) {}

  @HandleCall('payments.use-guarantee')
  useGuarantee(request: CallRequest<'payments.use-guarantee'>) {
    return this.refunds.useGuarantee(request);
  }

  @HandleCall('payments.refund')
  refundAsAdmin(request: CallRequest<'payments.refund'>) {
    return this.refunds.refundAsAdmin(request);
  }
}
