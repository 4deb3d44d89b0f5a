import { Module } from '@nestjs/common';
import { ClaimsModule } from '../claims/claims.module';
import { EnrolmentsModule } from '../enrolments/enrolments.module';
import { LockModule } from '../lock/lock.module';
import { OfferModule } from '../offer/offer.module';
import { OrdersModule } from '../orders/orders.module';
import { TeamsModule } from '../teams/teams.module';
import { TombstonesModule } from '../tombstones/tombstones.module';
import { BillingController } from './billing.controller';
import { BillingService } from './billing.service';

/** A learner's own orders and receipts. */
@Module({
  imports: [
    ClaimsModule,
    EnrolmentsModule,
    LockModule,
    OfferModule,
    OrdersModule,
    TeamsModule,
    TombstonesModule,
  ],
  controllers: [BillingController],
  providers: [BillingService],
})
export class BillingModule {}
