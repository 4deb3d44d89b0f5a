import { Module } from '@nestjs/common';
import { AccessModule } from '../access/access.module';
import { LockModule } from '../lock/lock.module';
import { OfferModule } from '../offer/offer.module';
import { OrdersModule } from '../orders/orders.module';
import { ProviderModule } from '../provider/provider.module';
import { ReconciliationModule } from '../reconciliation/reconciliation.module';
import { TombstonesModule } from '../tombstones/tombstones.module';
import { AccessReplayService } from './access-replay.service';
import { LostOrderService } from './lost-order.service';
import { OrderSearchService } from './order-search.service';
import { PaymentsRecovery } from './payments.recovery';
import { RecoveryRepository } from './recovery.repository';

/** Repeats after a restore what happened since the backup. */
@Module({
  imports: [
    AccessModule,
    LockModule,
    OfferModule,
    OrdersModule,
    ProviderModule,
    ReconciliationModule,
    TombstonesModule,
  ],
  providers: [
    AccessReplayService,
    LostOrderService,
    OrderSearchService,
    PaymentsRecovery,
    RecoveryRepository,
  ],
})
export class RecoveryModule {}
