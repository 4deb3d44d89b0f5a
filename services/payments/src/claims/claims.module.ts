import { Module } from '@nestjs/common';
import { LockModule } from '../lock/lock.module';
import { OrdersModule } from '../orders/orders.module';
import { ReconciliationModule } from '../reconciliation/reconciliation.module';
import { ClaimController } from './claim.controller';
import { ClaimRepository } from './claim.repository';
import { ClaimService } from './claim.service';

/** Gives an order that a visitor paid for to an account. */
@Module({
  imports: [LockModule, OrdersModule, ReconciliationModule],
  controllers: [ClaimController],
  providers: [ClaimRepository, ClaimService],
  exports: [ClaimRepository, ClaimService],
})
export class ClaimsModule {}
