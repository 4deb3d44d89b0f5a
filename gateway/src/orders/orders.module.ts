import { Module } from '@nestjs/common';
import { AccountsModule } from '../accounts/accounts.module';
import { TeamsModule } from '../teams/teams.module';
import { AdminClaimLinksController } from './admin-claim-links.controller';
import { AdminOrderProblemsController } from './admin-order-problems.controller';
import { AdminOrdersController } from './admin-orders.controller';
import { BillingController } from './billing.controller';
import { MailAddressWorker } from './mail-address.worker';

@Module({
  imports: [AccountsModule, TeamsModule],
  controllers: [
    AdminClaimLinksController,
    BillingController,
    AdminOrderProblemsController,
    AdminOrdersController,
  ],
  providers: [MailAddressWorker],
})
export class OrdersModule {}
