import {
  normalizeEmail,
  normalizeEmailsInSearch,
  type OrderSearch,
  type Paging,
  type Revenue,
  type SalesFilter,
} from '@academy/contracts';
import { addDays, Database, endOfDay, foldedSql, searchPattern } from '@academy/platform';
import { Injectable } from '@nestjs/common';
import { ORDERS, selectOrders } from '../orders/order.repository';
import type { StoredOrder } from '../orders/stored-order';

/** As `formatReceiptNumber` writes it. */
const RECEIPT = `case mode when 'live' then '' else mode || '-' end
  || lpad(receipt_number::text, greatest(6, length(receipt_number::text)), '0')`;

/** A sale is dated by its payment, in UTC, as its receipt is. */
const DATE = "coalesce((state->>'paidAt')::timestamptz, placed_at)";

/** Ids are matched from their start, or a few digits of a receipt's number would find most of them. */
const FOUND = `concat_ws(E'\\n', ${foldedSql('email')}, ${foldedSql('company')}, vat_number, coupon_code, ${RECEIPT}) ~ $9
  or (length($6) >= 8 and (starts_with(id::text, lower($6)) or starts_with(payment_id, $6)))`;

/** Given the parameters that hold a course's id and a product's, either of which may be null. */
const soldSql = (courseId: string, productId: string) =>
  `(${courseId}::text is null or state->'courseIds' ? ${courseId})
   and (${productId}::text is null or state->>'productId' = ${productId})`;

/** A condition over `ORDERS`, given `toParameters`. */
const FILTER = `($1::text is null or status = $1) and ($2::text is null or email = $2)
  and ($3::uuid is null or buyer_id = $3)
  and ($4::boolean is null or (status = 'paid' and buyer_id is null and state->>'refundCause' is null) = $4)
  and ($5::uuid is null or buyer_id = $5
    or state->'holders' @> jsonb_build_array(jsonb_build_object('userId', $5)))
  and ($6::text is null or ${FOUND})
  and ($7::timestamptz is null or ${DATE} >= $7) and ($8::timestamptz is null or ${DATE} < $8)
  and ${soldSql('$10', '$11')}`;

const PAGE = 'limit $12 offset $13';

function toParameters(filter: OrderSearch): unknown[] {
  const { status, email, buyerId, unclaimed, userId, search, from, to } = filter;

  return [
    status,
    email && normalizeEmail(email),
    buyerId,
    unclaimed,
    userId,
    search,
    from && endOfDay(addDays(from, -1), 'UTC'),
    to && endOfDay(to, 'UTC'),
    search && searchPattern(normalizeEmailsInSearch(search)),
    filter.courseId,
    filter.productId,
  ];
}

const REVENUE = `
  select currency, count(*)::int as orders, sum(amount)::float8 as gross, sum(refunded)::float8 as refunded,
    coalesce(sum(least("disputedAmount", amount - refunded))
      filter (where status in ('disputed', 'charged_back')), 0)::float8 as disputed
  from payments.orders,
    jsonb_to_record(state) as terms (currency text, amount bigint, refunded bigint, "disputedAmount" bigint)
  where receipt_number is not null and (mode = 'live' or not $1) and ${soldSql('$2', '$3')}
  group by currency order by currency`;

@Injectable()
export class SalesRepository {
  constructor(private readonly db: Database) {}

  listNewestFirst(filter: OrderSearch & Paging): Promise<StoredOrder[]> {
    return selectOrders(
      this.db,
      FILTER,
      [...toParameters(filter), filter.limit, filter.offset],
      PAGE,
    );
  }

  async listOldestFirst(filter: OrderSearch & Paging): Promise<StoredOrder[]> {
    const orders = await selectOrders(
      this.db,
      `id in (select id from ${ORDERS} where ${FILTER} order by placed_at, id ${PAGE})`,
      [...toParameters(filter), filter.limit, filter.offset],
    );
    return orders.reverse();
  }

  async count(filter: OrderSearch): Promise<number> {
    const [row] = await this.db.query<{ total: number }>(
      `select count(*)::int as total from ${ORDERS} where ${FILTER}`,
      toParameters(filter),
    );
    return row?.total ?? 0;
  }

  /** In minor units, for each currency. A live academy counts only live orders. */
  sumRevenue(
    isLive: boolean,
    { courseId, productId }: SalesFilter,
  ): Promise<Omit<Revenue, 'net'>[]> {
    return this.db.query(REVENUE, [isLive, courseId, productId]);
  }
}
