import { Database } from '@academy/platform';
import { Injectable } from '@nestjs/common';
import { OrderDetailsEntity } from './order-details.entity';

@Injectable()
export class OrderDetailsRepository {
  constructor(private readonly db: Database) {}

  getByOrderId(orderId: string): Promise<OrderDetailsEntity> {
    return this.db.repository(OrderDetailsEntity).findOneByOrFail({ orderId });
  }

  /** Fields that are left out keep their values. */
  async save(orderId: string, details: Partial<OrderDetailsEntity>): Promise<void> {
    await this.db.repository(OrderDetailsEntity).upsert({ ...details, orderId }, ['orderId']);
  }

  /** Leaves of these orders' details only what an issued receipt is made out to, less the e-mail. */
  async erasePersonalData(orderIds: string[]): Promise<void> {
    await this.db.query(
      `update payments.order_details set email = null,
         company = case when receipt_number is not null then company end,
         address = case when receipt_number is not null then address end,
         vat_number = case when receipt_number is not null then vat_number end
       from payments.orders where order_id = id and id = any($1)`,
      [orderIds],
    );
  }
}
