import { Module } from '@nestjs/common';
import { AccessModule } from '../access/access.module';
import { LockModule } from '../lock/lock.module';
import { OfferModule } from '../offer/offer.module';
import { ProviderModule } from '../provider/provider.module';
import { GoLiveRepository } from './go-live.repository';
import { GoLiveService } from './go-live.service';

/** The change from test payments to real ones. */
@Module({
  imports: [AccessModule, LockModule, OfferModule, ProviderModule],
  providers: [GoLiveRepository, GoLiveService],
})
export class GoLiveModule {}
