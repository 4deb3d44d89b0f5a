import {
  type AccessFacts,
  type Account,
  hasFullAccess,
  normalizeEmail,
  normalizeEmailsInSearch,
  ROLES,
  type UserQuery,
  type UserSort,
  type UserStatistics,
} from '@academy/contracts';
import { fold } from '@academy/contracts/search';
import { Clock, Database, searchPattern } from '@academy/platform';
import { Injectable } from '@nestjs/common';
import { isUUID } from 'class-validator';
import {
  ACCOUNTS,
  isEnrolledSql,
  SELECT_ACCOUNTS,
  SORTABLE_NAME,
} from '../account/account.repository';
import { toAccountView, type AccountRow } from '../account/account.view';

export type UserListQuery = UserQuery & Pick<AccessFacts, 'accessMode'>;
export type UserListFilter = Omit<UserListQuery, 'limit' | 'offset'>;

const IS_ENROLLED = isEnrolledSql('$5');

/** `$3` and `$4` are the roles that have the whole course, without an enrolment and with one. */
const HAS_FULL_ACCESS = `s.role = any($3::text[]) or (s.role = any($4::text[]) and ${IS_ENROLLED})
  or p.id in (select user_id from accounts.staff_roles where course_id = $5)`;

const WHERE = `where ($1::text is null or s.role = $1)
  and ($2::text is null or (${HAS_FULL_ACCESS}) = ($2 = 'full'))
  and (not $6::boolean or ${IS_ENROLLED} or p.id in (select unnest($8::uuid[])))
  and ($7::text is null or p.id in (select user_id from accounts.staff_roles where role = $7))`;

const SORTED_BY: Record<UserSort, string> = {
  createdAt: 's.registered_at',
  updatedAt: 'p.updated_at',
  lastActiveAt: "coalesce(p.last_active_at, '-infinity')",
  name: SORTABLE_NAME,
  email: 'p.email',
};

const STATISTICS = `
  select count(*)::int as total,
    count(*) filter (where s.registered_at > $1)::int as "thisWeek",
    count(*) filter (where p.last_active_at >= $2)::int as "activeToday",
    count(p.email)::int as "withEmail"
  from ${ACCOUNTS}`;

@Injectable()
export class UserListRepository {
  constructor(
    private readonly db: Database,
    private readonly clock: Clock,
  ) {}

  async list({ limit, offset, ...filter }: UserListQuery): Promise<Account[]> {
    const { where, orderBy, values } = filterSql(filter);
    const rows = await this.db.query<AccountRow>(
      `${SELECT_ACCOUNTS} ${where} ${orderBy} limit $${values.length + 1} offset $${values.length + 2}`,
      [...values, limit, offset],
    );
    return rows.map((row) => toAccountView(row, this.clock.now()));
  }

  async count(filter: UserListFilter): Promise<number> {
    const { where, values } = filterSql(filter);
    const [row] = await this.db.query<{ total: number }>(
      `select count(*)::int as total from ${ACCOUNTS} ${where}`,
      values,
    );
    return row?.total ?? 0;
  }

  async getStatistics(weekStart: Date, dayStart: Date): Promise<UserStatistics> {
    const [counts] = await this.db.query<UserStatistics>(STATISTICS, [weekStart, dayStart]);
    return counts ?? { total: 0, thisWeek: 0, activeToday: 0, withEmail: 0 };
  }
}

/** A filter as SQL over `ACCOUNTS`. */
export function filterSql(filter: UserListFilter) {
  const { search, role, staffRole, access, course, accessMode, sort, order } = filter;
  const direction = order === 'asc' ? 'asc' : 'desc';
  const orderBy = `order by ${SORTED_BY[sort]} ${direction}, s.id ${direction}`;
  const listRolesWithAccess = (isEnrolled: boolean) =>
    ROLES.filter((each) =>
      hasFullAccess(
        {
          role: each,
          courseIds: isEnrolled ? [course.id] : [],
          taughtCourseIds: [],
          accessMode,
        },
        course,
      ),
    );
  const values: unknown[] = [
    role,
    access,
    listRolesWithAccess(false),
    listRolesWithAccess(true),
    course.id,
    filter.courseId !== undefined && access === undefined,
    staffRole,
    filter.starterIds,
  ];
  if (!search.trim()) return { where: WHERE, orderBy, values };

  values.push(normalizeEmail(search));
  const speltOtherwise = `select id from accounts.profiles where mailbox = $${values.length}`;
  const found = searchSql(normalizeEmailsInSearch(search), values.length + 1);
  const where = `${WHERE} and p.id = any(array(${found.sql} union ${speltOtherwise}))`;
  return { where, orderBy, values: [...values, ...found.values] };
}

/**
 * A query for the ids that a search finds, whose values are numbered from `first`. Trigrams narrow
 * it by an index, and a pattern for each word decides.
 */
export function searchSql(search: string, first: number) {
  const words = fold(search);
  const patterns = words.split(/\s+/).filter(Boolean).map(searchPattern);
  return {
    sql: `select id from accounts.profiles
      where trigrams @> ${rarestTrigramsSql(`$${first}`)} and searched ~ all($${first + 1})
        or id between $${first + 2} and $${first + 3}`,
    values: [words, patterns, ...idRange(search)],
  };
}

/** The index is slowed by a trigram that most rows have, such as those of `@gmail.com`. */
function rarestTrigramsSql(words: string): string {
  return `array(
    select trigram from (select distinct unnest(accounts.trigrams(${words})) as trigram) as own
    left join (
      select unnest(most_common_elems::text::int[]) as trigram, unnest(most_common_elem_freqs) as share
      from pg_stats where (schemaname, tablename, attname) = ('accounts', 'profiles', 'trigrams')
    ) as common using (trigram)
    order by share nulls first limit 4)`;
}

/** The lowest and highest ids that start so, if it is at least as much of an id as the list shows. */
function idRange(search: string): (string | null)[] {
  const start = search.trim().toLowerCase();
  const ends = ['00000000-0000-0000-0000-000000000000', 'ffffffff-ffff-ffff-ffff-ffffffffffff'];
  const ids = ends.map((end) => start + end.slice(start.length));
  return start.length >= 8 && ids.every((id) => isUUID(id, 'loose')) ? ids : [null, null];
}
