import { countEvents } from '@academy/event-sourcing';
import pg from 'pg';
import { joinSqlNames, listTables } from '../src/backup/table.repository';

/** Where a learner's rows are, other than in tables with a `learner_id`. */
const OWNED: Partial<Record<string, string>> = {
  'accounts.profiles': 'id',
  'accounts.standings': 'id',
  'accounts.events': 'key',
  'progress.events': 'key',
  'admin.learners': 'id',
  'admin.timeline': 'subject_id',
};

const POSITION = "n * 1000000::bigint + coalesce((row->>'position')::bigint, 0)";

/** The nth copy of a row, with an id and values of its own. A table ignores what it lacks. */
const COPY = `jsonb_set(
  replace(row::text, $1, md5(n::text)::uuid::text)::jsonb || jsonb_build_object(
    'position', ${POSITION}, 'email', 'learner-' || n || '@example.com',
    'first_name', 'Name' || n % 1000, 'last_name', 'Family' || n / 1000,
    'xp', (row->>'xp')::int + n % 500 * 10
  ),
  '{event,sequence}', to_jsonb((${POSITION})::text)
)`;

/** The counts that the projections would have kept. Everyone registered and studied today. */
const RECOUNT = `
  truncate progress.score_counts;
  insert into progress.score_counts (period, xp, learners)
  select period, xp, count(*) from progress.scores group by 1, 2;
  update admin.cohorts set learners = (select count(*) from admin.learners where role = 'learner');
  update admin.active_counts
  set (learners, last_seen) = (
    select count(*), count(*) from admin.last_visits where course_id = active_counts.course_id
  )`;

/**
 * Adds learners by copying one's rows, as making each through the API would take an hour. Gives the
 * number of events that `progress` then has.
 */
export async function copyLearner(databaseUrl: string, learnerId: string, copies: number) {
  const pool = new pg.Pool({ connectionString: databaseUrl, max: 1 });
  try {
    for (const { name, sql, columns } of await listTables(pool, [
      'accounts',
      'progress',
      'admin',
    ])) {
      const owner = OWNED[name] ?? columns.find((column) => column.name === 'learner_id')?.name;
      if (!owner) continue;
      await pool.query(
        `insert into ${sql} (${joinSqlNames(columns)}) overriding system value
         select ${joinSqlNames(columns)} from generate_series(1, $2::int) as n,
           (select to_jsonb(t) as row from ${sql} t where ${owner}::text = $1 offset 0) as originals,
           jsonb_populate_record(null::${sql}, ${COPY})`,
        [learnerId, copies],
      );
    }
    for (const sql of [RECOUNT, 'vacuum analyze', 'checkpoint']) await pool.query(sql);
    return await countEvents(pool, 'progress');
  } finally {
    await pool.end();
  }
}
