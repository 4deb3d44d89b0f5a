import type { OrderProblemKind, Paging } from '@academy/contracts';
import { Database } from '@academy/platform';
import { Injectable } from '@nestjs/common';

export interface StoredProblem {
  orderId: string;
  kind: OrderProblemKind;
  /** It is listed from this time on. */
  since: Date;
  /** In the provider's words. */
  reason?: string | null;
}

@Injectable()
export class OrderProblemRepository {
  constructor(private readonly db: Database) {}

  /** `amount` is that of a refund which failed. */
  async add(
    { orderId, kind, since, reason = null }: StoredProblem,
    amount: number | null = null,
  ): Promise<void> {
    await this.db.query(
      `insert into payments.order_problems as known (order_id, kind, since, amount, reason)
       values ($1, $2, $3, $4, $5)
       on conflict (order_id, kind) do update
       set amount = greatest(known.amount, $4), reason = coalesce($5, known.reason)`,
      [orderId, kind, since, amount, reason],
    );
  }

  async setReason(orderId: string, kind: OrderProblemKind, reason: string): Promise<void> {
    await this.db.query(
      'update payments.order_problems set reason = $3 where order_id = $1 and kind = $2',
      [orderId, kind, reason],
    );
  }

  async delete(orderId: string, kind: OrderProblemKind): Promise<void> {
    await this.db.query('delete from payments.order_problems where order_id = $1 and kind = $2', [
      orderId,
      kind,
    ]);
  }

  async deleteByOrder(orderId: string): Promise<void> {
    await this.db.query('delete from payments.order_problems where order_id = $1', [orderId]);
  }

  async deleteByKind(kind: OrderProblemKind): Promise<void> {
    await this.db.query('delete from payments.order_problems where kind = $1', [kind]);
  }

  async deleteFailedRefund(orderId: string, upToAmount: number): Promise<void> {
    await this.db.query(
      `delete from payments.order_problems
       where order_id = $1 and kind = 'refund_failed' and coalesce(amount, 0) <= $2`,
      [orderId, upToAmount],
    );
  }

  /** Oldest first. */
  async list(now: Date, { limit, offset }: Paging) {
    const problems = await this.db.query<StoredProblem>(
      `select order_id as "orderId", kind, since, reason from payments.order_problems
       where since <= $1 order by since, order_id, kind limit $2 offset $3`,
      [now, limit, offset],
    );
    const [all] = await this.db.query<{ total: number }>(
      'select count(*)::int as total from payments.order_problems where since <= $1',
      [now],
    );
    return { problems, total: all?.total ?? 0 };
  }
}
