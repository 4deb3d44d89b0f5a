import type { Account } from '@academy/contracts';
import { Clock, Database } from '@academy/platform';
import { Injectable } from '@nestjs/common';
import { toAccountView, type AccountRow } from './account.view';

export const ACCOUNTS = 'accounts.profiles p join accounts.standings s using (id)';
export const SORTABLE_NAME = "lower(accounts.plain(concat_ws(' ', p.first_name, p.last_name)))";

/** A condition on `ACCOUNTS`. `courseId` is SQL, such as `$2`. */
export const isEnrolledSql = (courseId: string) =>
  `exists (select from accounts.enrolments where user_id = p.id and course_id = ${courseId})`;

/** Selects an `AccountRow` from `ACCOUNTS`. */
export const SELECT_ACCOUNTS = `
  select p.id, p.email, s.email_verified as "emailVerified", p.pending_email as "pendingEmail",
    p.former_email as "formerEmail",
    p.first_name as "firstName", p.last_name as "lastName", p.time_zone as "timeZone", s.role,
    p.password_hash is not null as "hasPassword", p.has_two_step as "hasTwoStep",
    exists (select from accounts.two_step_policy where required_of_staff) as "isTwoStepRequiredOfStaff",
    (
      select coalesce(json_agg(json_build_object('courseId', course_id, 'endsAt', ends_at) order by course_id), '[]')
      from accounts.enrolments where user_id = p.id
    ) as enrolments,
    array(select role from accounts.staff_roles where user_id = p.id and course_id is null order by 1)
      as "staffRoles",
    array(
      select course_id from accounts.staff_roles where user_id = p.id and course_id is not null
      order by given_at, course_id
    ) as "taughtCourseIds",
    (select at from accounts.last_chats where user_id = p.id) as "lastMentorInteraction",
    s.registered_at as "createdAt", p.updated_at as "updatedAt", p.last_active_at as "lastActiveAt"
  from ${ACCOUNTS}`;

/** Reads whole accounts: the profile, joined with what the projections know. */
@Injectable()
export class AccountRepository {
  constructor(
    private readonly db: Database,
    private readonly clock: Clock,
  ) {}

  async findById(userId: string): Promise<Account | undefined> {
    const [account] = await this.select('where id = $1', userId);
    return account;
  }

  /** Those of them that exist. */
  listByIds(userIds: string[]): Promise<Account[]> {
    return this.select('where id = any($1)', userIds);
  }

  listByIdsOldestFirst(userIds: string[]): Promise<Account[]> {
    return this.select('where id = any($1) order by s.registered_at', userIds);
  }

  listByIdsInGivenOrder(userIds: string[]): Promise<Account[]> {
    return this.select(
      'join unnest($1::uuid[]) with ordinality as asked (id, place) using (id) order by place',
      userIds,
    );
  }

  /** The admins and the staff, or only the instructors of a course. */
  listStaff(courseId?: string): Promise<Account[]> {
    return this.select(
      `where id in (
         select user_id from accounts.staff_roles where $1::text is null or course_id = $1
         union select id from accounts.standings where $1::text is null and role = 'admin'
       ) order by ${SORTABLE_NAME}, p.email`,
      courseId ?? null,
    );
  }

  private async select(clauses: string, value: unknown): Promise<Account[]> {
    const rows = await this.db.query<AccountRow>(`${SELECT_ACCOUNTS} ${clauses}`, [value]);
    return rows.map((row) => toAccountView(row, this.clock.now()));
  }
}
