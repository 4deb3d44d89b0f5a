import type { Queries } from '@academy/platform';

/**
 * The provider will not repeat the webhooks that came after a backup, so each order is checked at
 * the next start, newest first. The sandbox's payments are in the backup, and need no check.
 */
export const scheduleOrderChecks = (db: Queries) =>
  db.query(
    `insert into payments.jobs (kind, payload, request_id, run_at)
     select 'check-order', to_jsonb(id), 'restore', now() from payments.orders
     where payment_id is not null and mode <> 'sandbox' and status <> 'cancelled'
       and not exists (
         select from payments.jobs where kind = 'check-order' and payload = to_jsonb(orders.id)
       )
     order by placed_at desc`,
  );
