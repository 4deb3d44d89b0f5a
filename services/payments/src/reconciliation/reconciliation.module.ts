import { Module } from '@nestjs/common';
import { AccessModule } from '../access/access.module';
import { LockModule } from '../lock/lock.module';
import { OrdersModule } from '../orders/orders.module';
import { ProviderModule } from '../provider/provider.module';
import { OrderPollingJob } from './order-polling.job';
import { OrderSearchRepository } from './order-search.repository';
import { ReconciliationService } from './reconciliation.service';
import { StripeWebhookController } from './stripe-webhook.controller';
import { StripeWebhookRepository } from './stripe-webhook.repository';
import { StripeWebhookService } from './stripe-webhook.service';

/** Keeps orders in line with what the provider reports. */
@Module({
  imports: [AccessModule, LockModule, OrdersModule, ProviderModule],
  controllers: [StripeWebhookController],
  providers: [
    OrderPollingJob,
    OrderSearchRepository,
    ReconciliationService,
    StripeWebhookRepository,
    StripeWebhookService,
  ],
  exports: [OrderPollingJob, OrderSearchRepository, ReconciliationService],
})
export class ReconciliationModule {}
