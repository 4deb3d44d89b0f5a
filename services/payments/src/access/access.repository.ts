import { Database } from '@academy/platform';
import { Injectable } from '@nestjs/common';

export interface SourceChange {
  userId: string;
  source: string;
  isGiven: boolean;
}

const SAVE_CHANGES = `
  with changes as (
    select "userId", source, "isGiven"
    from json_to_recordset($1) as ("userId" uuid, source text, "isGiven" boolean)
  ), ended as (
    delete from payments.access
    where user_id = any(array(select "userId" from changes where not "isGiven"))
      and (user_id, source) in (select "userId", source from changes where not "isGiven")
  )
  insert into payments.access (user_id, source)
  select "userId", source from changes where "isGiven"
  on conflict do nothing`;

@Injectable()
export class AccessRepository {
  constructor(private readonly db: Database) {}

  async listSources(userId: string): Promise<string[]> {
    const rows = await this.db.query<{ source: string }>(
      'select source from payments.access where user_id = $1 order by source',
      [userId],
    );
    return rows.map(({ source }) => source);
  }

  /** Takes at most one change for each user and source. */
  async saveChanges(changes: SourceChange[]): Promise<void> {
    await this.db.query(SAVE_CHANGES, [JSON.stringify(changes)]);
  }
}
