import { migration } from '@academy/platform';

export const addOrderProblems = migration(
  'AddOrderProblems1798600000050',
  () => `
    alter table payments.order_details add column address_owner jsonb;
    alter table payments.order_details add column paid_before_upgrade boolean not null default false;
    update payments.order_details set paid_before_upgrade = true from payments.orders
    where id = order_id and buyer_id is null
      and state->>'paidAt' is not null and (state->>'amount')::int > 0;

    create table payments.order_problems (
      order_id uuid not null,
      kind text not null,
      since timestamptz not null,
      amount integer,
      primary key (order_id, kind)
    );

    -- What earlier orders left for a person. Test orders are of no interest once real ones exist.
    with orders as (
      select id, status, buyer_id, placed_at, state, (state->>'paidAt')::timestamptz as paid_at
      from payments.orders
      where mode = 'live' or not exists (
        select from payments.events where type = 'academy.payments.academy-went-live.v1'
      )
    ), kept as (
      select id, buyer_id, paid_at, (state->>'seats')::int as seats
      from orders where status = 'paid' and (state->>'amount')::int > 0
    )
    insert into payments.order_problems (order_id, kind, since)
    select id, status, coalesce(paid_at, placed_at) from orders
    where status in ('mismatched', 'disputed')
    union all
    select id, 'refund_delayed', paid_at from orders where state->'refundRequests' <> '[]'
    union all
    select kept.id, 'refund_failed', last.time from kept, lateral (
      select type, time from payments.events
      where stream = 'order-' || kept.id and (data->>'accepted' = 'false'
        or type in ('academy.payments.refund-failed.v1', 'academy.payments.order-refunded.v1'))
      order by version desc limit 1
    ) as last
    where last.type <> 'academy.payments.order-refunded.v1'
    union all
    select kept.id, 'buyer_erased', paid_at from kept
    join payments.inbox on event->>'type' = 'academy.accounts.account-erased.v1'
      and event->'data'->>'userId' = buyer_id::text
    where (event->>'time')::timestamptz < paid_at
    union all
    select id, 'paid_twice', paid_at from kept join payments.order_details on order_id = id
    where seats = 1 and exists (
      select from payments.orders as earlier
      join payments.order_details as its on its.order_id = earlier.id
      where its.email = order_details.email and earlier.status = 'paid'
        and earlier.id in (select id from orders)
        and (earlier.state->>'paidAt')::timestamptz < kept.paid_at
        and (kept.buyer_id is null or earlier.buyer_id is null or earlier.buyer_id = kept.buyer_id)
    )
    on conflict do nothing;
  `,
);
