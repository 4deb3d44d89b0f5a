import { Database } from '@academy/platform';
import { Injectable } from '@nestjs/common';
import { OPEN_STATUSES } from '../orders/order-state';
import { selectOrders } from '../orders/order.repository';
import type { StoredOrder } from '../orders/stored-order';

@Injectable()
export class RecoveryRepository {
  constructor(private readonly db: Database) {}

  async findModes(orderIds: string[]): Promise<Map<string, string>> {
    const rows = await this.db.query<{ id: string; mode: string }>(
      'select id, mode from payments.orders where id = any($1)',
      [orderIds],
    );
    return new Map(rows.map(({ id, mode }) => [id, mode]));
  }

  /** `null` stands for all of them. */
  listWithClaimLink(orderIds: string[] | null): Promise<StoredOrder[]> {
    return selectOrders(
      this.db,
      'buyer_id is null and claim_hash is not null and ($1::uuid[] is null or id = any($1))',
      [orderIds],
    );
  }

  async hasOpenStripeOrders(): Promise<boolean> {
    const orders = await selectOrders(this.db, "status = any($1) and mode <> 'sandbox'", [
      OPEN_STATUSES,
    ]);
    return orders.length > 0;
  }

  /** `null` stands for all of them. */
  async deleteInvitations(tokenHashes: string[] | null): Promise<number> {
    const rows = await this.db.query(
      'delete from payments.invitations where $1::text[] is null or token_hash = any($1) returning 1',
      [tokenHashes],
    );
    return rows.length;
  }
}
