import type { CallRequest } from '@academy/contracts';
import { HandleCall } from '@academy/platform';
import { Controller } from '@nestjs/common';
import { CouponService } from './coupon.service';

@Controller()
export class CouponController {
  constructor(private readonly coupons: CouponService) {}

  @HandleCall('payments.list-coupons')
  list({ input }: CallRequest<'payments.list-coupons'>) {
    return this.coupons.list(input);
  }

  @HandleCall('payments.create-coupon')
  create(request: CallRequest<'payments.create-coupon'>) {
    return this.coupons.create(request);
  }

  @HandleCall('payments.withdraw-coupon')
  withdraw(request: CallRequest<'payments.withdraw-coupon'>) {
    return this.coupons.withdraw(request);
  }
}
