import {
  ALL_COURSES,
  type OrderTerms,
  type ReportScope,
  type RevenueReport,
} from '@academy/contracts';
import { Database } from '@academy/platform';
import { Injectable } from '@nestjs/common';
import type { RevenueSums, Sale } from './revenue-sums';

const SAVE_SALE = `
  with sale as (
    update admin.orders set status = $2, charged = $3, refunded = $4, disputed_amount = $10
    where id = $1
    returning currency, mode, product_id, course_ids
  )
  insert into admin.takings as known (
    day, currency, mode, product_id, course_ids, courses_hash, orders, gross, refunded, disputed
  )
  select $5, currency, mode, product_id, course_ids, md5(array_to_string(course_ids, ',')),
    $6, $7, $8, $9
  from sale where $3
  on conflict (day, currency, mode, product_id, courses_hash) do update set
    orders = known.orders + excluded.orders, gross = known.gross + excluded.gross,
    refunded = known.refunded + excluded.refunded, disputed = known.disputed + excluded.disputed`;

/** An order counts for the courses that its product had when it was placed. */
const REVENUE = `
  with sold as (
    select day, currency, mode, product_id, orders, gross, refunded, disputed,
      gross - refunded - disputed as net
    from admin.takings
    where day >= $1 and ($2 = '${ALL_COURSES}' or $2 = any(course_ids))
      and ($3::text is null or product_id = $3)
  ), by_day as (
    select currency, mode, json_object_agg(day, net) as nets
    from (select currency, mode, day, sum(net) as net from sold group by 1, 2, 3) as days
    group by currency, mode
  ), by_product as (
    select currency, mode, json_agg(
      json_build_object('productId', product_id, 'orders', orders, 'net', net)
      order by net desc, product_id
    ) as products
    from (
      select currency, mode, product_id, sum(orders) as orders, sum(net) as net
      from sold group by 1, 2, 3
    ) as products
    group by currency, mode
  ), totals as (
    select currency, mode, sum(orders)::int as orders, sum(gross)::float8 as gross,
      sum(refunded)::float8 as refunded, sum(disputed)::float8 as disputed
    from sold group by currency, mode
  )
  select currency, mode, orders, gross, refunded, disputed, nets, products
  from totals join by_day using (currency, mode) join by_product using (currency, mode)
  order by mode, currency`;

export interface RevenueRow extends RevenueSums, Pick<RevenueReport, 'currency' | 'mode'> {
  /** By day. */
  nets: Partial<Record<string, number>>;
  products: RevenueReport['products'];
}

@Injectable()
export class RevenueRepository {
  constructor(private readonly db: Database) {}

  async createOrder(orderId: string, buyerId: string | null, terms: OrderTerms): Promise<void> {
    await this.db.query(
      `insert into admin.orders (id, buyer_id, mode, currency, amount, product_id, course_ids)
       values ($1, $2, $3, $4, $5, $6, $7)`,
      [
        orderId,
        buyerId,
        terms.mode,
        terms.currency,
        terms.amount,
        terms.productId,
        terms.courseIds,
      ],
    );
  }

  async setBuyer(orderId: string, buyerId: string): Promise<void> {
    await this.db.query('update admin.orders set buyer_id = $2 where id = $1', [orderId, buyerId]);
  }

  async findSale(orderId: string): Promise<Sale | undefined> {
    const [sale] = await this.db.query<Sale>(
      `select amount::float8, status, charged, refunded::float8, disputed_amount::float8 as "disputedAmount"
       from admin.orders where id = $1`,
      [orderId],
    );
    return sale;
  }

  /** Also adds the change to that day's sums. */
  async saveSale(orderId: string, sale: Sale, day: string, change: RevenueSums): Promise<void> {
    await this.db.query(SAVE_SALE, [
      orderId,
      sale.status,
      sale.charged,
      sale.refunded,
      day,
      change.orders,
      change.gross,
      change.refunded,
      change.disputed,
      sale.disputedAmount,
    ]);
  }

  sumSince(firstDay: string, sales: NonNullable<ReportScope['sales']>): Promise<RevenueRow[]> {
    return this.db.query(REVENUE, [firstDay, sales.courseId, sales.productId]);
  }
}
