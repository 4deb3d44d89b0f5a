import type { CallRequest } from '@academy/contracts';
import { HandleCall, Clock, Database, DAY } from '@academy/platform';
import { Controller } from '@nestjs/common';
import { randomUUID } from 'node:crypto';
import { accountOf, ACCOUNTS, SELECT_ACCOUNTS, type AccountRow } from '../account/account.repository';
import { clausesOf } from '../admins/user-filter';

/**
 * An export first fixes who is on each of its pages, so that no change meanwhile skips or repeats a
 * row. The pages wait in a table: no process holds them all, and any replica can give the next.
 */
@Controller()
export class UserExportController {
  constructor(
    private readonly db: Database,
    private readonly clock: Clock,
  ) {}

  @HandleCall('accounts.begin-export')
  async begin({ input }: CallRequest<'accounts.begin-export'>) {
    const abandoned = [this.clock.after(-DAY)];
    await this.db.query('delete from accounts.export_pages where made_at < $1', abandoned);

    const exportId = randomUUID();
    const { where, orderBy, values } = clausesOf(input);
    const last = values.length;
    const pages = await this.db.query(
      `insert into accounts.export_pages
       select $${last + 1}, (place - 1) / $${last + 2} as page, array_agg(id order by place), $${last + 3}
       from (select p.id, row_number() over (${orderBy}) as place from ${ACCOUNTS} ${where}) as listed
       group by page returning page`,
      [...values, exportId, input.pageSize, this.clock.now()],
    );
    return { exportId, pages: pages.length };
  }

  @HandleCall('accounts.take-export-page')
  async take({ input: { exportId, page } }: CallRequest<'accounts.take-export-page'>) {
    const [taken] = await this.db.query<{ ids: string[] }>(
      'delete from accounts.export_pages where export_id = $1 and page = $2 returning user_ids as ids',
      [exportId, page],
    );
    // A crash of PostgreSQL empties the table. A download that breaks is better than a short file.
    if (!taken) throw new Error(`Page ${page} of an export is gone`);

    const rows = await this.db.query<AccountRow>(
      `${SELECT_ACCOUNTS} join unnest($1::uuid[]) with ordinality as asked (id, place) using (id)
       order by place`,
      [taken.ids],
    );
    return rows.map(accountOf);
  }
}
