import { Projection, type EventHandlers } from '@academy/event-sourcing';
import { CouponRepository } from './coupon.repository';

@Projection()
export class CouponProjection implements Projection {
  readonly name = 'coupons';
  readonly version = 2;
  readonly tables = ['payments.coupons'];

  constructor(private readonly couponRepository: CouponRepository) {}

  readonly on: EventHandlers = {
    'academy.payments.coupon-created.v1': ({ data, time }) =>
      this.couponRepository.create(data, new Date(time)),
    'academy.payments.coupon-withdrawn.v1': ({ data }) =>
      this.couponRepository.markWithdrawn(data.code),
  };
}
