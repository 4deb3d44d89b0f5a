import { Module } from '@nestjs/common';
import { AccessModule } from '../access/access.module';
import { ClaimsModule } from '../claims/claims.module';
import { CouponsModule } from '../coupons/coupons.module';
import { LockModule } from '../lock/lock.module';
import { OfferModule } from '../offer/offer.module';
import { OrdersModule } from '../orders/orders.module';
import { ProductsModule } from '../products/products.module';
import { ProviderModule } from '../provider/provider.module';
import { ReconciliationModule } from '../reconciliation/reconciliation.module';
import { TeamsModule } from '../teams/teams.module';
import { TombstonesModule } from '../tombstones/tombstones.module';
import { CheckoutController } from './checkout.controller';
import { CheckoutRepository } from './checkout.repository';
import { CheckoutService } from './checkout.service';
import { OpenOrderService } from './open-order.service';
import { OwnedCoursesService } from './owned-courses.service';
import { QuoteService } from './quote.service';
import { SaleService } from './sale.service';
import { SandboxController } from './sandbox.controller';
import { SandboxService } from './sandbox.service';

/** Quotes a price, places an order and opens its payment. */
@Module({
  imports: [
    AccessModule,
    ClaimsModule,
    CouponsModule,
    LockModule,
    OfferModule,
    OrdersModule,
    ProductsModule,
    ProviderModule,
    ReconciliationModule,
    TeamsModule,
    TombstonesModule,
  ],
  controllers: [CheckoutController, SandboxController],
  providers: [
    CheckoutRepository,
    CheckoutService,
    OpenOrderService,
    OwnedCoursesService,
    QuoteService,
    SaleService,
    SandboxService,
  ],
})
export class CheckoutModule {}
