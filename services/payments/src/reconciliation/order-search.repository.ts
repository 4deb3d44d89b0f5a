import type { Restore } from '@academy/event-sourcing';
import { Database } from '@academy/platform';
import { Injectable } from '@nestjs/common';
import { OPEN_STATUSES } from '../orders/order-state';

export interface Search {
  position: string;
  restore: Restore;
  /** The Stripe orders that were open in the backup. */
  orderIds: string[];
}

export interface UsedNumber {
  orderId: string | null;
  mode: string;
  number: number;
}

@Injectable()
export class RecoveryRepository {
  constructor(private readonly db: Database) {}

  async keepReceiptNumbers(numbers: UsedNumber[]): Promise<void> {
    await this.db.query(
      `insert into payments.used_receipt_numbers (order_id, mode, number)
       select "orderId", mode, number
       from json_to_recordset($1) as used ("orderId" uuid, mode text, number integer)
       on conflict (order_id) do update set number = excluded.number`,
      [JSON.stringify(numbers)],
    );
  }

  async modesOf(orderIds: string[]): Promise<Map<string, string>> {
    const rows = await this.db.query<{ id: string; mode: string }>(
      'select id, mode from payments.orders where id = any($1)',
      [orderIds],
    );
    return new Map(rows.map(({ id, mode }) => [id, mode]));
  }

  /** `null` stands for all of them. */
  async endInvitations(tokenHashes: string[] | null): Promise<number> {
    const rows = await this.db.query(
      'delete from payments.invitations where $1::text[] is null or token_hash = any($1) returning 1',
      [tokenHashes],
    );
    return rows.length;
  }

  async addSearch(restore: Restore): Promise<void> {
    await this.db.query(
      `insert into payments.order_searches (restore, order_ids)
       values ($1, array(select id from payments.orders where status = any($2) and mode <> 'sandbox'))`,
      [restore, OPEN_STATUSES],
    );
  }

  searches(): Promise<Search[]> {
    return this.db.query(
      'select position, restore, order_ids as "orderIds" from payments.order_searches order by position',
    );
  }

  async isAwaitingSearch(orderId: string): Promise<boolean> {
    const searches = await this.db.query(
      'select from payments.order_searches where $1 = any(order_ids)',
      [orderId],
    );
    return searches.length > 0;
  }

  async endSearch(position: string): Promise<void> {
    await this.db.query('delete from payments.order_searches where position = $1', [position]);
  }
}
