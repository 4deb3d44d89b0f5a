import type { AccessChange } from '@academy/contracts';
import { Database } from '@academy/platform';
import { Injectable } from '@nestjs/common';

export type EnrolmentChange = Pick<
  AccessChange,
  'userId' | 'courseId' | 'hasAccess' | 'accessEndsAt'
>;

const SAVE_CHANGES = `
  with changes as (
    select "userId", "courseId", "hasAccess", "accessEndsAt" from json_to_recordset($1)
      as ("userId" uuid, "courseId" text, "hasAccess" boolean, "accessEndsAt" timestamptz)
  ), ended as (
    delete from accounts.enrolments
    where user_id = any(array(select "userId" from changes where not "hasAccess"))
      and (user_id, course_id) in (select "userId", "courseId" from changes where not "hasAccess")
  )
  insert into accounts.enrolments (user_id, course_id, ends_at)
  select "userId", "courseId", "accessEndsAt" from changes where "hasAccess"
  on conflict (user_id, course_id) do update set ends_at = excluded.ends_at`;

@Injectable()
export class EnrolmentRepository {
  constructor(private readonly db: Database) {}

  /** Takes at most one change for each user and course. */
  async saveChanges(changes: EnrolmentChange[]): Promise<void> {
    await this.db.query(SAVE_CHANGES, [JSON.stringify(changes)]);
  }
}
