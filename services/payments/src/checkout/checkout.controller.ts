import type { CallRequest } from '@academy/contracts';
import { HandleCall } from '@academy/platform';
import { Controller } from '@nestjs/common';
import { CheckoutService } from './checkout.service';

@Controller()
export class CheckoutController {
  constructor(private readonly checkout: CheckoutService) {}

  @HandleCall('payments.quote')
  quote(request: CallRequest<'payments.quote'>) {
    return this.checkout.quote(request);
  }

  @HandleCall('payments.buy')
  buy(request: CallRequest<'payments.buy'>) {
    return this.checkout.buy(request);
  }

  @HandleCall('payments.read-checkout')
  getOrder(request: CallRequest<'payments.read-checkout'>) {
    return this.checkout.getOrder(request);
  }
}
