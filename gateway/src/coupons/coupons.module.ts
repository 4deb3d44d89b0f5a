import { Module } from '@nestjs/common';
import { AdminCouponsController } from './admin-coupons.controller';

@Module({
  controllers: [AdminCouponsController],
})
export class CouponsModule {}
