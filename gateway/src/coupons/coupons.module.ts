import { Module } from '@nestjs/common';
import { OfferModule } from '../offer/offer.module';
import { AdminCouponsController } from './admin-coupons.controller';

@Module({
  imports: [OfferModule],
  controllers: [AdminCouponsController],
})
export class CouponsModule {}
