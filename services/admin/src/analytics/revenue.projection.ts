import type { OrderStatus, RecordedEvent } from '@academy/contracts';
import type { Projection } from '@academy/event-sourcing';
import type { Database } from '@academy/platform';
import { dayOf } from './event-day';
import { movement, type Sale } from './revenue-sums';

type Moved = RecordedEvent & {
  data: { orderId: string; status: OrderStatus; refunded?: number; receiptNumber?: number | null };
};

const BOOK = `
  with sale as (
    update admin.orders set status = $2, charged = $3, refunded = $4, disputed_amount = $10
    where id = $1
    returning currency, mode
  )
  insert into admin.takings as known select $5, currency, mode, $6, $7, $8, $9 from sale where $3
  on conflict (day, currency, mode) do update set
    orders = known.orders + excluded.orders, gross = known.gross + excluded.gross,
    refunded = known.refunded + excluded.refunded, disputed = known.disputed + excluded.disputed`;

async function book(event: Moved, db: Database, disputedAmount?: number) {
  const { orderId, status, receiptNumber } = event.data;
  const [before] = await db.query<Sale>(
    `select amount::float8, status, charged, refunded::float8, disputed_amount::float8 as "disputedAmount"
     from admin.orders where id = $1`,
    [orderId],
  );
  if (!before) throw new Error(`Order ${orderId} was never placed`);

  const after: Sale = {
    ...before,
    status,
    charged: before.charged || typeof receiptNumber === 'number',
    refunded: event.data.refunded ?? before.refunded,
    disputedAmount: disputedAmount ?? before.disputedAmount,
  };
  const { orders, gross, refunded, disputed } = movement(before, after);
  await db.query(BOOK, [
    ...[orderId, status, after.charged, after.refunded],
    ...[dayOf(event), orders, gross, refunded, disputed],
    after.disputedAmount,
  ]);
}

export const revenue: Projection = {
  name: 'orders',
  version: 1,
  tables: ['admin.orders', 'admin.takings'],
  on: {
    'academy.payments.order-placed.v1': ({ data: { orderId, buyerId, terms } }, db) =>
      db.query('insert into admin.orders values ($1, $2, $3, $4, $5)', [
        orderId,
        buyerId,
        terms.mode,
        terms.currency,
        terms.amount,
      ]),
    'academy.payments.order-claimed.v1': ({ data }, db) =>
      db.query('update admin.orders set buyer_id = $2 where id = $1', [data.orderId, data.buyerId]),
    'academy.payments.order-paid.v1': book,
    'academy.payments.order-refunded.v1': book,
    'academy.payments.refund-failed.v1': book,
    'academy.payments.refund-held.v1': book,
    'academy.payments.inquiry-opened.v1': book,
    'academy.payments.dispute-opened.v1': book,
    'academy.payments.disputed-amount-changed.v1': (event, db) =>
      book(event, db, event.data.amount),
    'academy.payments.dispute-won.v1': book,
    'academy.payments.dispute-lost.v1': book,
  },
};
