import { Module } from '@nestjs/common';
import { LockModule } from '../lock/lock.module';
import { OfferModule } from '../offer/offer.module';
import { CouponController } from './coupon.controller';
import { CouponProjection } from './coupon.projection';
import { CouponRepository } from './coupon.repository';
import { CouponService } from './coupon.service';

/** Coupons, and how often each has been used. */
@Module({
  imports: [LockModule, OfferModule],
  controllers: [CouponController],
  providers: [CouponProjection, CouponRepository, CouponService],
  exports: [CouponRepository, CouponService],
})
export class CouponsModule {}
