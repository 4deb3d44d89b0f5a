import { Database } from '@academy/platform';
import { Injectable } from '@nestjs/common';
import type { StoredEntitlement } from './access.decider';

export interface EntitlementChange extends StoredEntitlement {
  userId: string;
  isGiven: boolean;
}

const SAVE_CHANGES = `
  with changes as (
    select "userId", "courseId", source, "endsAt", "isGiven" from json_to_recordset($1)
      as ("userId" uuid, "courseId" text, source text, "endsAt" timestamptz, "isGiven" boolean)
  ), ended as (
    delete from payments.access
    where user_id = any(array(select "userId" from changes where not "isGiven"))
      and (user_id, course_id, source)
        in (select "userId", "courseId", source from changes where not "isGiven")
  )
  insert into payments.access (user_id, course_id, source, ends_at)
  select "userId", "courseId", source, "endsAt" from changes where "isGiven"
  on conflict (user_id, course_id, source) do update set ends_at = excluded.ends_at`;

@Injectable()
export class AccessRepository {
  constructor(private readonly db: Database) {}

  /** One whose date has passed is left out, even if the job that ends it has yet to run. */
  async listLive(userId: string, now: Date): Promise<StoredEntitlement[]> {
    const rows = await this.db.query<{ courseId: string; source: string; endsAt: Date | null }>(
      `select course_id as "courseId", source, ends_at as "endsAt" from payments.access
       where user_id = $1 and (ends_at is null or ends_at > $2) order by course_id, source`,
      [userId, now],
    );
    return rows.map((row) => ({ ...row, endsAt: row.endsAt?.toISOString() ?? null }));
  }

  async listUserIds(courseId: string): Promise<string[]> {
    const rows = await this.db.query<{ userId: string }>(
      'select distinct user_id as "userId" from payments.access where course_id = $1',
      [courseId],
    );
    return rows.map(({ userId }) => userId);
  }

  /** Takes at most one change for each user, course and source. */
  async saveChanges(changes: EntitlementChange[]): Promise<void> {
    await this.db.query(SAVE_CHANGES, [JSON.stringify(changes)]);
  }
}
