import {
  type Actor,
  type BilledTo,
  type InBrowser,
  notFound,
  type PaymentMode,
  type RequestContext,
} from '@academy/contracts';
import { Database, hashOfToken } from '@academy/platform';
import { Injectable } from '@nestjs/common';
import { OrderDetails } from './order-details.entity';
import type { OrderState } from './order-state';

export type StoredOrder = OrderState & BilledTo & Pick<OrderDetails, 'seller' | 'checks'>;

/** Who is asking: an account, a browser, both or neither. */
export interface Buyer extends InBrowser {
  buyerId: string | null;
}

export const buyerIn = ({ actor, input }: RequestContext & { input: InBrowser }): Buyer => ({
  buyerId: actor?.id ?? null,
  browserToken: input.browserToken,
});

export const ORDERS = 'payments.orders join payments.order_details on order_id = id';

/** The buyer's orders, given `$1` and `$2` from `keysOf`. */
export const IS_BUYERS = `id = any(array(
  select id from payments.orders where buyer_id = $1
  union all select order_id from payments.order_details where browser_hash = $2))`;
export const keysOf = ({ buyerId, browserToken }: Buyer) => [
  buyerId,
  browserToken && hashOfToken(browserToken),
];

/** Reads orders, and keeps their details. */
@Injectable()
export class OrderBook {
  constructor(private readonly db: Database) {}

  /** Newest first. `condition` is constant SQL over `ORDERS`. */
  async where(condition: string, values: unknown[], page = ''): Promise<StoredOrder[]> {
    const rows = await this.db.query<{ state: OrderState } & Omit<StoredOrder, keyof OrderState>>(
      `select state, email, company, address, vat_number as "vatNumber", seller, checks
       from ${ORDERS} where ${condition} order by placed_at desc, id desc ${page}`,
      values,
    );
    return rows.map(({ state, ...details }) => ({ ...state, ...details }));
  }

  async get(orderId: string): Promise<StoredOrder> {
    return found(await this.where('id = $1', [orderId]));
  }

  /** Someone else's order and one that does not exist get the same answer. */
  async own(orderId: string, { actor }: RequestContext<Actor>): Promise<StoredOrder> {
    return found(await this.where('id = $1 and buyer_id = $2', [orderId, actor.id]));
  }

  /** The same, by its payment, and for a visitor too. */
  async ownPayment(paymentId: string, buyer: Buyer): Promise<StoredOrder> {
    return found(
      await this.where(`${IS_BUYERS} and payment_id = $3`, [...keysOf(buyer), paymentId]),
    );
  }

  async withPayment(paymentId: string): Promise<StoredOrder | undefined> {
    return (await this.where('payment_id = $1', [paymentId]))[0];
  }

  async setDetails(orderId: string, details: Partial<OrderDetails>): Promise<void> {
    await this.db.repository(OrderDetails).upsert({ ...details, orderId }, ['orderId']);
  }

  /**
   * Each mode has a series of its own, so that the live one has no gaps. After a restore, an order
   * keeps the number that it had, and no other order gets one that may have been issued.
   */
  async nextReceiptNumber(mode: PaymentMode, orderId: string): Promise<number> {
    const [row] = await this.db.query<{ next: number }>(
      `select coalesce(
         (select number from payments.used_receipt_numbers where order_id = $2),
         1 + greatest(0,
           (select max(receipt_number) from payments.orders where mode = $1),
           (select max(number) from payments.used_receipt_numbers where mode = $1))
       ) as next`,
      [mode, orderId],
    );
    return row?.next ?? 1;
  }
}

function found([order]: StoredOrder[]): StoredOrder {
  if (!order) throw notFound('Order');
  return order;
}
