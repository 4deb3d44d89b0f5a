import { Module } from '@nestjs/common';
import { AccessModule } from '../access/access.module';
import { AccountMailModule } from '../account-mail/account-mail.module';
import { LockModule } from '../lock/lock.module';
import { OfferModule } from '../offer/offer.module';
import { ProviderModule } from '../provider/provider.module';
import { SeatsModule } from '../seats/seats.module';
import { TombstonesModule } from '../tombstones/tombstones.module';
import { FreeOrderService } from './free-order.service';
import { OrderDetailsRepository } from './order-details.repository';
import { OrderMailService } from './order-mail.service';
import { OrderPresenceController } from './order-presence.controller';
import { OrderStateRepository } from './order-state.repository';
import { OrderViewService } from './order-view.service';
import { OrderExporter } from './order.exporter';
import { OrderProjection } from './order.projection';
import { OrderRepository } from './order.repository';
import { OrderService } from './order.service';
import { OrderProblemController } from './problems/order-problem.controller';
import { OrderProblemRepository } from './problems/order-problem.repository';
import { OrderProblemService } from './problems/order-problem.service';
import { ReceiptNumberRepository } from './receipt-number.repository';
import { RefundCauseService } from './refund-cause.service';

/** An order's life, and all that changes in the same transaction. */
@Module({
  imports: [
    AccessModule,
    AccountMailModule,
    LockModule,
    OfferModule,
    ProviderModule,
    SeatsModule,
    TombstonesModule,
  ],
  controllers: [OrderPresenceController, OrderProblemController],
  providers: [
    FreeOrderService,
    OrderDetailsRepository,
    OrderMailService,
    OrderStateRepository,
    OrderViewService,
    OrderExporter,
    OrderProjection,
    OrderRepository,
    OrderService,
    OrderProblemRepository,
    OrderProblemService,
    ReceiptNumberRepository,
    RefundCauseService,
  ],
  exports: [
    FreeOrderService,
    OrderDetailsRepository,
    OrderViewService,
    OrderRepository,
    OrderService,
    OrderProblemService,
    ReceiptNumberRepository,
    RefundCauseService,
  ],
})
export class OrdersModule {}
