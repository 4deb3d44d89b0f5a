import { Database } from '@academy/platform';
import { Injectable } from '@nestjs/common';
import type { OrderState } from './order-state';

/** A row is the order's state, with the fields that orders are looked up by beside it. */
@Injectable()
export class OrderStateRepository {
  constructor(private readonly db: Database) {}

  async findById(orderId: string): Promise<OrderState | null> {
    const [row] = await this.db.query<{ state: OrderState }>(
      'select state from payments.orders where id = $1',
      [orderId],
    );
    return row?.state ?? null;
  }

  async save(state: OrderState): Promise<void> {
    const { id, status, mode, buyerId, paymentId, couponCode, receiptNumber, placedAt } = state;
    await this.db.query(
      `insert into payments.orders
         (id, status, mode, buyer_id, payment_id, coupon_code, receipt_number, placed_at, state)
       values ($1, $2, $3, $4, $5, $6, $7, $8, $9)
       on conflict (id) do update
       set status = $2, buyer_id = $4, payment_id = $5, receipt_number = $7, state = $9`,
      [id, status, mode, buyerId, paymentId, couponCode, receiptNumber, placedAt, state],
    );
  }
}
