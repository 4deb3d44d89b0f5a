import { Clock, Database, DAY } from '@academy/platform';
import { Injectable } from '@nestjs/common';
import { ACCOUNTS } from '../account/account.repository';
import { filterSql, type UserListFilter } from './user-list.repository';

@Injectable()
export class UserExportRepository {
  constructor(
    private readonly db: Database,
    private readonly clock: Clock,
  ) {}

  /** Stores the ids that the filter finds, page by page. Returns the number of pages. */
  async createPages(exportId: string, filter: UserListFilter, pageSize: number): Promise<number> {
    const { where, orderBy, values } = filterSql(filter);
    const last = values.length;
    const pages = await this.db.query(
      `insert into accounts.export_pages (export_id, page, user_ids, made_at)
       select $${last + 1}, (place - 1) / $${last + 2} as page, array_agg(id order by place), $${last + 3}
       from (select p.id, row_number() over (${orderBy}) as place from ${ACCOUNTS} ${where}) as listed
       group by page returning page`,
      [...values, exportId, pageSize, this.clock.now()],
    );
    return pages.length;
  }

  /** Deletes the page, and returns its ids. */
  async takePage(exportId: string, page: number): Promise<string[] | undefined> {
    const [taken] = await this.db.query<{ ids: string[] }>(
      'delete from accounts.export_pages where export_id = $1 and page = $2 returning user_ids as ids',
      [exportId, page],
    );
    return taken?.ids;
  }

  async deleteAbandoned(): Promise<void> {
    await this.db.query('delete from accounts.export_pages where made_at < $1', [
      this.clock.after(-DAY),
    ]);
  }
}
