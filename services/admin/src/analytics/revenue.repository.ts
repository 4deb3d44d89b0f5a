import type { OrderTerms, RevenueReport } from '@academy/contracts';
import { Database } from '@academy/platform';
import { Injectable } from '@nestjs/common';
import type { RevenueSums, Sale } from './revenue-sums';

const SAVE_SALE = `
  with sale as (
    update admin.orders set status = $2, charged = $3, refunded = $4, disputed_amount = $10
    where id = $1
    returning currency, mode
  )
  insert into admin.takings as known (day, currency, mode, orders, gross, refunded, disputed)
  select $5, currency, mode, $6, $7, $8, $9 from sale where $3
  on conflict (day, currency, mode) do update set
    orders = known.orders + excluded.orders, gross = known.gross + excluded.gross,
    refunded = known.refunded + excluded.refunded, disputed = known.disputed + excluded.disputed`;

const REVENUE = `
  select currency, mode, sum(orders)::int as orders, sum(gross)::float8 as gross,
    sum(refunded)::float8 as refunded, sum(disputed)::float8 as disputed,
    json_object_agg(day, gross - refunded - disputed) as nets
  from admin.takings where day >= $1 group by currency, mode order by mode, currency`;

export interface RevenueRow extends RevenueSums, Pick<RevenueReport, 'currency' | 'mode'> {
  /** By day. */
  nets: Partial<Record<string, number>>;
}

@Injectable()
export class RevenueRepository {
  constructor(private readonly db: Database) {}

  async createOrder(orderId: string, buyerId: string | null, terms: OrderTerms): Promise<void> {
    await this.db.query(
      'insert into admin.orders (id, buyer_id, mode, currency, amount) values ($1, $2, $3, $4, $5)',
      [orderId, buyerId, terms.mode, terms.currency, terms.amount],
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

  sumSince(firstDay: string): Promise<RevenueRow[]> {
    return this.db.query(REVENUE, [firstDay]);
  }
}
