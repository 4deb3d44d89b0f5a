import type { OrderEvent } from '@academy/contracts';
import type { Projection } from '@academy/event-sourcing';
import type { Database } from '@academy/platform';
import { evolveOrder, type OrderState } from './order-state';

/** A row is the order's state, with the fields that orders are looked up by beside it. */
async function save(event: OrderEvent, db: Database) {
  const [row] = await db.query<{ state: OrderState }>(
    'select state from payments.orders where id = $1',
    [event.data.orderId],
  );
  const state = evolveOrder(row?.state ?? null, event);
  const { id, status, mode, buyerId, paymentId, couponCode, receiptNumber, placedAt } = state;

  await db.query(
    `insert into payments.orders values ($1, $2, $3, $4, $5, $6, $7, $8, $9)
     on conflict (id) do update
     set status = $2, buyer_id = $4, payment_id = $5, receipt_number = $7, state = $9`,
    [id, status, mode, buyerId, paymentId, couponCode, receiptNumber, placedAt, state],
  );
}

export const orderRows: Projection = {
  name: 'orders',
  version: 1,
  tables: ['payments.orders'],
  on: {
    'academy.payments.order-placed.v1': save,
    'academy.payments.payment-opened.v1': save,
    'academy.payments.funds-awaited.v1': save,
    'academy.payments.payment-processing.v1': save,
    'academy.payments.payment-failed.v1': save,
    'academy.payments.payment-mismatched.v1': save,
    'academy.payments.mismatch-refunded.v1': save,
    'academy.payments.order-cancelled.v1': save,
    'academy.payments.order-paid.v1': save,
    'academy.payments.refund-requested.v1': save,
    'academy.payments.refund-owed.v1': save,
    'academy.payments.refund-request-closed.v1': save,
    'academy.payments.order-refunded.v1': save,
    'academy.payments.refund-failed.v1': save,
    'academy.payments.refund-held.v1': save,
    'academy.payments.refund-hold-ended.v1': save,
    'academy.payments.inquiry-opened.v1': save,
    'academy.payments.inquiry-closed.v1': save,
    'academy.payments.dispute-opened.v1': save,
    'academy.payments.disputed-amount-changed.v1': save,
    'academy.payments.dispute-won.v1': save,
    'academy.payments.dispute-lost.v1': save,
    'academy.payments.order-claimed.v1': save,
    'academy.payments.claim-link-sent.v1': save,
    'academy.payments.seat-taken.v1': save,
    'academy.payments.seat-released.v1': save,
  } satisfies Record<OrderEvent['type'], unknown>,
};
