import { Module } from '@nestjs/common';
import { LockModule } from '../lock/lock.module';
import { OrdersModule } from '../orders/orders.module';
import { SeatsModule } from '../seats/seats.module';
import { TeamsModule } from '../teams/teams.module';
import { BuyerEraser } from './buyer.eraser';
import { ErasedAddressEraser } from './erased-address.eraser';

/** The erasures that span several features, in the order that they need. */
@Module({
  imports: [LockModule, OrdersModule, SeatsModule, TeamsModule],
  providers: [BuyerEraser, ErasedAddressEraser],
})
export class PrivacyModule {}
