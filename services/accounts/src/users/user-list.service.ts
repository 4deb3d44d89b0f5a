import type { CallRequest, UserStatistics } from '@academy/contracts';
import { addDays, HandleCall, Clock, Database, DAY, endOfDay, localDay } from '@academy/platform';
import { Controller } from '@nestjs/common';
import { accountOf, ACCOUNTS, SELECT_ACCOUNTS, type AccountRow } from '../account/account.repository';
import { clausesOf } from '../admins/user-filter';

const STATISTICS = `
  select count(*)::int as total,
    count(*) filter (where s.registered_at > $1)::int as "thisWeek",
    count(*) filter (where p.last_active_at >= $2)::int as "activeToday",
    count(p.email)::int as "withEmail"
  from ${ACCOUNTS}`;

@Controller()
export class UserListController {
  constructor(
    private readonly db: Database,
    private readonly clock: Clock,
  ) {}

  @HandleCall('accounts.list')
  async list({ input }: CallRequest<'accounts.list'>) {
    const { where, orderBy, values } = clausesOf(input);
    const rows = await this.db.query<AccountRow>(
      `${SELECT_ACCOUNTS} ${where} ${orderBy} limit $${values.length + 1} offset $${values.length + 2}`,
      [...values, input.limit, input.offset],
    );
    const accounts = rows.map(accountOf);
    if (input.offset === 0 && rows.length < input.limit) return { accounts, total: rows.length };

    const [all] = await this.db.query<{ total: number }>(
      `select count(*)::int as total from ${ACCOUNTS} ${where}`,
      values,
    );
    return { accounts, total: all?.total ?? 0 };
  }

  @HandleCall('accounts.statistics')
  async statistics({ actor: { timeZone } }: CallRequest<'accounts.statistics'>) {
    const yesterday = addDays(localDay(this.clock.now(), timeZone), -1);
    const [counts] = await this.db.query<UserStatistics>(STATISTICS, [
      this.clock.after(-7 * DAY),
      endOfDay(yesterday, timeZone),
    ]);
    return counts ?? { total: 0, thisWeek: 0, activeToday: 0, withEmail: 0 };
  }
}
