import { Module } from '@nestjs/common';
import { LockModule } from '../lock/lock.module';
import { ProviderModule } from '../provider/provider.module';
import { OfferController } from './offer.controller';
import { OfferService } from './offer.service';
import { SellerRepository } from './seller.repository';

/** What is sold, at what price and by whom. */
@Module({
  imports: [LockModule, ProviderModule],
  controllers: [OfferController],
  providers: [OfferService, SellerRepository],
  exports: [OfferService, SellerRepository],
})
export class OfferModule {}
