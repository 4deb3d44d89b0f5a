import type { CallRequest } from '@academy/contracts';
import { HandleCall } from '@academy/platform';
import { Controller } from '@nestjs/common';
import { BillingService } from './billing.service';

/** A learner's own orders. */
@Controller()
export class BillingController {
  constructor(private readonly billing: BillingService) {}

  @HandleCall('payments.billing')
  getBilling(request: CallRequest<'payments.billing'>) {
    return this.billing.getBilling(request);
  }

  @HandleCall('payments.receipt')
  getReceipt(request: CallRequest<'payments.receipt'>) {
    return this.billing.getReceipt(request);
  }

  @HandleCall('payments.change-billing')
  changeDetails(request: CallRequest<'payments.change-billing'>) {
    return this.billing.changeDetails(request);
  }
}
