import { notFound, type OrderTerms } from '@academy/contracts';
import { Database, hashOfToken } from '@academy/platform';
import { Injectable } from '@nestjs/common';
import type { OrderState } from './order-state';
import type { Buyer, StoredOrder } from './stored-order';

export const ORDERS = 'payments.orders join payments.order_details on order_id = id';

/** The orders of a buyer, given `$1` and `$2` from `buyerParameters`. */
export const IS_BUYERS = `id = any(array(
  select id from payments.orders where buyer_id = $1
  union all select order_id from payments.order_details where browser_hash = $2))`;

export const buyerParameters = ({ buyerId, browserToken }: Buyer) => [
  buyerId,
  browserToken && hashOfToken(browserToken),
];

/** For every repository that reads orders. `condition` is constant SQL over `ORDERS`. Newest first. */
export async function selectOrders(
  db: Database,
  condition: string,
  values: unknown[],
  page = '',
): Promise<StoredOrder[]> {
  const rows = await db.query<{ state: OrderState } & Omit<StoredOrder, keyof OrderState>>(
    `select state, email, company, address, vat_number as "vatNumber", seller, checks
     from ${ORDERS} where ${condition} order by placed_at desc, id desc ${page}`,
    values,
  );
  return rows.map(({ state, ...details }) => ({ ...state, ...details }));
}

export type FreeOrder = Pick<OrderTerms, 'productId' | 'couponCode' | 'seats' | 'teamId'> &
  Pick<StoredOrder, 'buyerId' | 'email'>;

/** A visitor may have no cookie yet, and so goes by their address. */
const SAME_FREE_ORDER = `coupon_code is not distinct from $1 and placed_at > $2 and status = 'paid'
  and (state->>'amount')::int = 0 and (state->>'seats')::int = $3
  and (buyer_id = $4 or ($4 is null and buyer_id is null and email = $5))
  and state->>'teamId' is not distinct from $6 and state->>'productId' = $7`;

const PAID_WITH_ADDRESS = `email = $1 and id <> $2 and mode = $3 and status = 'paid'
  and state->>'refundCause' is null`;

/** Reads orders with their details. Lists are newest first. */
@Injectable()
export class OrderRepository {
  constructor(private readonly db: Database) {}

  /** An order that is not paid yet counts too, since it may be at any moment. */
  async hasAny(): Promise<boolean> {
    const rows = await this.db.query(
      "select 1 from payments.orders where status <> 'cancelled' limit 1",
    );
    return rows.length > 0;
  }

  async findById(orderId: string): Promise<StoredOrder | undefined> {
    const [order] = await selectOrders(this.db, 'id = $1', [orderId]);
    return order;
  }

  async findByPaymentId(paymentId: string): Promise<StoredOrder | undefined> {
    const [order] = await selectOrders(this.db, 'payment_id = $1', [paymentId]);
    return order;
  }

  async findFreeOrder(wanted: FreeOrder, placedAfter: Date): Promise<StoredOrder | undefined> {
    const { couponCode, seats, buyerId, email, teamId, productId } = wanted;
    const [order] = await selectOrders(this.db, SAME_FREE_ORDER, [
      couponCode,
      placedAfter,
      seats,
      buyerId,
      email,
      teamId,
      productId,
    ]);
    return order;
  }

  getById(orderId: string): Promise<StoredOrder> {
    return this.getOne('id = $1', [orderId]);
  }

  /** Someone else's order and one that does not exist get the same answer. */
  getOwn(orderId: string, buyerId: string): Promise<StoredOrder> {
    return this.getOne('id = $1 and buyer_id = $2', [orderId, buyerId]);
  }

  /** The same, by its payment, and for a visitor too. */
  getOwnByPaymentId(paymentId: string, buyer: Buyer): Promise<StoredOrder> {
    return this.getOne(`${IS_BUYERS} and payment_id = $3`, [...buyerParameters(buyer), paymentId]);
  }

  listByIds(orderIds: string[]): Promise<StoredOrder[]> {
    return selectOrders(this.db, 'id = any($1)', [orderIds]);
  }

  listByBuyer(buyerId: string): Promise<StoredOrder[]> {
    return selectOrders(this.db, 'buyer_id = $1', [buyerId]);
  }

  /** Without those for which no money was ever sent. */
  listBilledToBuyer(buyerId: string): Promise<StoredOrder[]> {
    return selectOrders(this.db, "buyer_id = $1 and status not in ('pending', 'cancelled')", [
      buyerId,
    ]);
  }

  listByBuyerOrUnclaimed(buyerId: string, email: string | null): Promise<StoredOrder[]> {
    return selectOrders(this.db, 'buyer_id = $1 or (buyer_id is null and email = $2)', [
      buyerId,
      email,
    ]);
  }

  listByBuyerPaidAfter(buyerId: string, time: Date): Promise<StoredOrder[]> {
    return selectOrders(this.db, "buyer_id = $1 and (state->>'paidAt')::timestamptz > $2", [
      buyerId,
      time,
    ]);
  }

  listByEmailPlacedUntil(email: string, time: Date): Promise<StoredOrder[]> {
    return selectOrders(this.db, 'email = $1 and placed_at <= $2', [email, time]);
  }

  listBySeatHolder(userId: string): Promise<StoredOrder[]> {
    return selectOrders(this.db, "state->'holders' @> $1", [JSON.stringify([{ userId }])]);
  }

  /** The other orders in its address and mode whose payment the academy keeps. */
  listPaidWithSameEmail({ id, email, mode }: StoredOrder): Promise<StoredOrder[]> {
    return selectOrders(this.db, PAID_WITH_ADDRESS, [email, id, mode]);
  }

  private async getOne(condition: string, values: unknown[]): Promise<StoredOrder> {
    const [order] = await selectOrders(this.db, condition, values);
    if (!order) throw notFound('Order');
    return order;
  }
}
