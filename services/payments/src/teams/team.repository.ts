import { Database } from '@academy/platform';
import { Injectable } from '@nestjs/common';
import { selectOrders } from '../orders/order.repository';
import type { StoredOrder } from '../orders/stored-order';

const IS_PAID = "state->>'paidAt' is not null";
const BEGINS_TEAM = `${IS_PAID} and (state->>'seats')::int > 1 and state->>'teamId' is null`;
const WITH_MANAGERS = 'payments.orders left join payments.team_managers on team_id = id';
const MANAGER = 'coalesce(manager_id, buyer_id)';

@Injectable()
export class TeamRepository {
  constructor(private readonly db: Database) {}

  /** The first order of the team that this order belongs to. */
  async findFirstOrder(orderId: string): Promise<StoredOrder | undefined> {
    const [order] = await selectOrders(
      this.db,
      `${BEGINS_TEAM} and id = (
         select coalesce((state->>'teamId')::uuid, id) from payments.orders where id = $1)`,
      [orderId],
    );
    return order;
  }

  /** In the order of their payment, so that a late payment renumbers no seat. */
  async listAddedOrders(teamId: string): Promise<StoredOrder[]> {
    const orders = await selectOrders(this.db, `state->>'teamId' = $1 and ${IS_PAID}`, [teamId]);
    return orders.reverse().sort((a, b) => Date.parse(a.paidAt ?? '') - Date.parse(b.paidAt ?? ''));
  }

  /** Null if that account has been deleted. */
  async findManagerId(teamId: string): Promise<string | null> {
    const [row] = await this.db.query<{ managerId: string | null }>(
      `select ${MANAGER} as "managerId" from ${WITH_MANAGERS}
       where id = $1 and not exists (select from payments.erased where user_id = ${MANAGER})`,
      [teamId],
    );
    return row?.managerId ?? null;
  }

  listIdsByManager(userId: string): Promise<string[]> {
    return this.selectIds(
      `${MANAGER} = $1 and id = any(array(
         select id from payments.orders where buyer_id = $1
         union all select team_id from payments.team_managers where manager_id = $1))`,
      [userId],
    );
  }

  listIdsWithErasedManager(): Promise<string[]> {
    return this.selectIds(`${MANAGER} in (select user_id from payments.erased)`, []);
  }

  async saveManager(teamId: string, managerId: string): Promise<void> {
    await this.db.query(
      `insert into payments.team_managers (team_id, manager_id) values ($1, $2)
       on conflict (team_id) do update set manager_id = $2`,
      [teamId, managerId],
    );
  }

  private async selectIds(condition: string, values: unknown[]): Promise<string[]> {
    const rows = await this.db.query<{ id: string }>(
      `select id from ${WITH_MANAGERS} where ${BEGINS_TEAM} and ${condition}
       order by placed_at desc, id desc`,
      values,
    );
    return rows.map(({ id }) => id);
  }
}
