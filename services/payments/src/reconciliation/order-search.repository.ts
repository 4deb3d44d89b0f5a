import type { Restore } from '@academy/event-sourcing';
import { Database } from '@academy/platform';
import { Injectable } from '@nestjs/common';
import { OPEN_STATUSES } from '../orders/order-state';

export interface PendingSearch {
  position: string;
  restore: Restore;
  /** The Stripe orders that were open in the backup. */
  orderIds: string[];
}

/** The restores whose orders have yet to be fetched from Stripe. */
@Injectable()
export class OrderSearchRepository {
  constructor(private readonly db: Database) {}

  async create(restore: Restore): Promise<void> {
    await this.db.query(
      `insert into payments.order_searches (restore, order_ids)
       values ($1, array(select id from payments.orders where status = any($2) and mode <> 'sandbox'))`,
      [restore, OPEN_STATUSES],
    );
  }

  list(): Promise<PendingSearch[]> {
    return this.db.query(
      'select position, restore, order_ids as "orderIds" from payments.order_searches order by position',
    );
  }

  async isAwaitingSearch(orderId: string): Promise<boolean> {
    const rows = await this.db.query(
      'select from payments.order_searches where $1 = any(order_ids)',
      [orderId],
    );
    return rows.length > 0;
  }

  async delete(position: string): Promise<void> {
    await this.db.query('delete from payments.order_searches where position = $1', [position]);
  }
}
