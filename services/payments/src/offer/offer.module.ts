import { Module } from '@nestjs/common';
import { LockModule } from '../lock/lock.module';
import { ProviderModule } from '../provider/provider.module';
import { EmptyingReaction } from './emptying.reaction';
import { OfferController } from './offer.controller';
import { OfferService } from './offer.service';
import { SellerRepository } from './seller.repository';
import { SellerService } from './seller.service';

/** The terms on which everything is sold, and by whom. */
@Module({
  imports: [LockModule, ProviderModule],
  controllers: [OfferController],
  providers: [EmptyingReaction, OfferService, SellerRepository, SellerService],
  exports: [OfferService, SellerRepository, SellerService],
})
export class OfferModule {}
