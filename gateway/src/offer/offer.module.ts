import { Module } from '@nestjs/common';
import { AccessModule } from '../access/access.module';
import { AdminOfferController } from './admin-offer.controller';
import { OfferService } from './offer.service';
import { PlansController } from './plans.controller';

@Module({
  imports: [AccessModule],
  controllers: [PlansController, AdminOfferController],
  providers: [OfferService],
  exports: [OfferService],
})
export class OfferModule {}
