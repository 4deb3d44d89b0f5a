import { Module } from '@nestjs/common';
import { LockModule } from '../lock/lock.module';
import { OrdersModule } from '../orders/orders.module';
import { ProviderModule } from '../provider/provider.module';
import { ReconciliationModule } from '../reconciliation/reconciliation.module';
import { OwedRefundReaction } from './owed-refund.reaction';
import { RefundController } from './refund.controller';
import { RefundService } from './refund.service';

/** Asks the provider for refunds, until it has answered. */
@Module({
  imports: [LockModule, OrdersModule, ProviderModule, ReconciliationModule],
  controllers: [RefundController],
  providers: [OwedRefundReaction, RefundService],
})
export class RefundsModule {}
