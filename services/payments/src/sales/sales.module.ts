import { Module } from '@nestjs/common';
import { OfferModule } from '../offer/offer.module';
import { OrdersModule } from '../orders/orders.module';
import { ProviderModule } from '../provider/provider.module';
import { SeatsModule } from '../seats/seats.module';
import { SalesController } from './sales.controller';
import { SalesRepository } from './sales.repository';
import { SalesService } from './sales.service';

/** Everyone's orders, and the revenue, for admins. */
@Module({
  imports: [OfferModule, OrdersModule, ProviderModule, SeatsModule],
  controllers: [SalesController],
  providers: [SalesRepository, SalesService],
})
export class SalesModule {}
