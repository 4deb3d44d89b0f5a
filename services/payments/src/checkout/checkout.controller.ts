import type { CallRequest } from '@academy/contracts';
import { HandleCall } from '@academy/platform';
import { Controller } from '@nestjs/common';
import { CheckoutService } from './checkout.service';
import { SaleService } from './sale.service';

@Controller()
export class CheckoutController {
  constructor(
    private readonly checkout: CheckoutService,
    private readonly sales: SaleService,
  ) {}

  @HandleCall('payments.product-to-buy')
  getProductToBuy(request: CallRequest<'payments.product-to-buy'>) {
    return this.sales.getProductToBuy(request);
  }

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
