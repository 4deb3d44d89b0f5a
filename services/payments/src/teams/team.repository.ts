import { Database } from '@academy/platform';
import { Injectable } from '@nestjs/common';
import { OrderBook, type StoredOrder } from '../orders/order.repository';

const IS_PAID = "state->>'paidAt' is not null";
const BEGINS_TEAM = `${IS_PAID} and (state->>'seats')::int > 1 and state->>'teamId' is null`;
const WITH_MANAGERS = 'payments.orders left join payments.team_managers on team_id = id';
const MANAGER = 'coalesce(manager_id, buyer_id)';

@Injectable()
export class TeamRepository {
  constructor(
    private readonly db: Database,
    private readonly book: OrderBook,
  ) {}

  /** The first order of the team that this order belongs to. */
  async firstOrder(orderId: string): Promise<StoredOrder | undefined> {
    const [order] = await this.book.where(
      `${BEGINS_TEAM} and id = (
         select coalesce((state->>'teamId')::uuid, id) from payments.orders where id = $1)`,
      [orderId],
    );
    return order;
  }

  /** In the order of their payment, so that a late payment renumbers no seat. */
  async additions(teamId: string): Promise<StoredOrder[]> {
    const orders = await this.book.where(`state->>'teamId' = $1 and ${IS_PAID}`, [teamId]);
    return orders.reverse().sort((a, b) => Date.parse(a.paidAt ?? '') - Date.parse(b.paidAt ?? ''));
  }

  /** Null if that account has been deleted. */
  async managerOf(teamId: string): Promise<string | null> {
    const [row] = await this.db.query<{ managerId: string | null }>(
      `select ${MANAGER} as "managerId" from ${WITH_MANAGERS}
       where id = $1 and not exists (select from payments.erased where user_id = ${MANAGER})`,
      [teamId],
    );
    return row?.managerId ?? null;
  }

  idsManagedBy(userId: string): Promise<string[]> {
    return this.idsWhere(
      `${MANAGER} = $1 and id = any(array(
         select id from payments.orders where buyer_id = $1
         union all select team_id from payments.team_managers where manager_id = $1))`,
      [userId],
    );
  }

  idsWithErasedManager(): Promise<string[]> {
    return this.idsWhere(`${MANAGER} in (select user_id from payments.erased)`, []);
  }

  private async idsWhere(condition: string, values: unknown[]): Promise<string[]> {
    const rows = await this.db.query<{ id: string }>(
      `select id from ${WITH_MANAGERS} where ${BEGINS_TEAM} and ${condition}
       order by placed_at desc, id desc`,
      values,
    );
    return rows.map(({ id }) => id);
  }
}
