import type { PaymentMode } from '@academy/contracts';
import { Database } from '@academy/platform';
import { Injectable } from '@nestjs/common';
import { OPEN_STATUSES } from '../orders/order-state';
import { buyerParameters, IS_BUYERS, selectOrders } from '../orders/order.repository';
import type { Buyer, StoredOrder } from '../orders/stored-order';

/** Money that is on its way in another address is that of someone else who used this browser. */
const UNPAID = `${IS_BUYERS} and status = any($3) and state->'courseIds' ?| $5
  and (buyer_id = $1 or status = 'pending' or email = coalesce($4, email))`;

@Injectable()
export class CheckoutRepository {
  constructor(private readonly db: Database) {}

  /** Those that have any of these courses. */
  listUnpaid(buyer: Buyer, email: string | null, courseIds: string[]): Promise<StoredOrder[]> {
    return selectOrders(this.db, UNPAID, [
      ...buyerParameters(buyer),
      OPEN_STATUSES,
      email,
      courseIds,
    ]);
  }

  /** The unpaid orders that hold uses of a coupon. */
  listCouponHolds(
    code: string,
    mode: PaymentMode,
    exceptOrderIds: string[],
  ): Promise<StoredOrder[]> {
    return selectOrders(
      this.db,
      'coupon_code = $1 and status = any($2) and mode = $3 and id <> all($4)',
      [code, OPEN_STATUSES, mode, exceptOrderIds],
    );
  }
}
