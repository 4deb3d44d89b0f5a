import { MAIN_COURSE_ID } from '@academy/contracts';
import { firstEventIdSql, type JournalEntry } from '@academy/event-sourcing';
import { queryPrepared } from '@academy/platform';
import type { Pool, PoolClient } from 'pg';
import { SERVICES } from '../../services';

export interface JournalState {
  /** A restore starts a new journal, so that two databases never write to one file. */
  id: string;
  startedAt: string;
  /** The `BACKUP_DIR` that it was last written to. */
  folder: string | null;
  error: string | null;
  /** The id of the academy's first event, which no upgrade or restore changes. */
  academyId: string | null;
  lastEntryId: string | null;
  feedEnd: number;
  /** Whether a service has entries that are not collected yet. */
  hasWaiting: boolean;
}

const OUTBOXES = SERVICES.filter(({ recovery }) => recovery).map(
  ({ name }) => `${name}.journal_outbox`,
);

const STATE = `
  select journal_id as id, journal_started_at as "startedAt", journal_folder as folder,
    journal_error as error,
    ${firstEventIdSql('accounts')} as "academyId",
    (select id from admin.journal order by position desc limit 1) as "lastEntryId",
    (select coalesce(max(position), 0) from admin.feed)::float8 as "feedEnd",
    ${OUTBOXES.map((outbox) => `exists (select from ${outbox})`).join(' or ')} as "hasWaiting"
  from admin.backup_state`;

/** One transaction. Its lock makes positions visible in their order, so that a reader skips none. */
const COLLECT = [
  "select pg_advisory_xact_lock(hashtext('admin.journal'))",
  ...OUTBOXES.map(
    (outbox) => `
      with taken as (delete from ${outbox} returning position, id, time, kind, ids)
      insert into admin.journal (id, time, kind, ids)
      select id, time, kind, ids from taken order by position on conflict do nothing`,
  ),
].join(';');

const PAGE = 2000;

/** The journal as the database has it. The file is a copy of this, and can be made again. */
export class JournalRepository {
  constructor(private readonly client: Pool | PoolClient) {}

  async readState(): Promise<JournalState> {
    type Row = Omit<JournalState, 'startedAt'> & { startedAt: Date };
    const [row] = await queryPrepared<Row>(this.client, STATE);
    if (!row) throw new Error('A migration makes the one row of backup_state');
    return { ...row, startedAt: row.startedAt.toISOString() };
  }

  /** Moves the entries from the services' outboxes to the end of the journal. */
  async collect(): Promise<void> {
    await this.client.query(COLLECT);
  }

  /** The next page after this entry, or the first. */
  async listAfter(entryId: string | null): Promise<JournalEntry[]> {
    const { rows } = await this.client.query<Omit<JournalEntry, 'time'> & { time: Date }>(
      `select id, time, kind, ids from admin.journal
       where position > coalesce((select position from admin.journal where id = $1), 0)
       order by position limit ${PAGE}`,
      [entryId],
    );
    return rows.map((row) => ({ ...row, time: row.time.toISOString() }));
  }

  async hasEntry(entryId: string): Promise<boolean> {
    const found = await this.client.query('select from admin.journal where id = $1', [entryId]);
    return found.rows.length > 0;
  }

  /** Adds the entries that it lacks, and returns those. */
  async add(entries: JournalEntry[]): Promise<JournalEntry[]> {
    const added = new Set<string>();
    for (let offset = 0; offset < entries.length; offset += PAGE) {
      const { rows } = await this.client.query<{ id: string }>(
        `insert into admin.journal (id, time, kind, ids)
         select id, time, kind, ids from json_populate_recordset(null::admin.journal, $1)
         on conflict do nothing returning id`,
        [JSON.stringify(entries.slice(offset, offset + PAGE))],
      );
      for (const { id } of rows) added.add(id);
    }
    return entries.filter(({ id }) => added.delete(id));
  }

  /** Gives the journal a new id, unless another replica just has. */
  async startAfter(journalId: string): Promise<void> {
    await this.client.query(
      `update admin.backup_state set journal_id = default, journal_started_at = $2
       where journal_id = $1`,
      [journalId, new Date()],
    );
  }

  async recordWriter(writerId: string): Promise<void> {
    await this.client.query(
      `insert into admin.journal_writers (id, seen_at) values ($1, now())
       on conflict (id) do update set seen_at = excluded.seen_at`,
      [writerId],
    );
  }

  /** Also removes those that have been silent for so long. Returns how many are left. */
  async removeWriter(writerId: string, silenceMs: number): Promise<number> {
    await this.client.query(
      "delete from admin.journal_writers where id = $1 or seen_at < now() - $2 * interval '1 ms'",
      [writerId, silenceMs],
    );
    return (await this.client.query('select from admin.journal_writers')).rows.length;
  }

  async recordWritten(folder: string): Promise<void> {
    await this.client.query(
      'update admin.backup_state set journal_folder = $1, journal_error = null',
      [folder],
    );
  }

  async recordError(error: string): Promise<void> {
    await this.client.query('update admin.backup_state set journal_error = $1', [error]);
  }

  /** Without the drafts. A backup from a release with one course has no row for that one. */
  async listCourseIds(): Promise<string[]> {
    const { rows } = await this.client.query<{ id: string; status: string }>(
      "select id, course->>'status' as status from catalogue.courses",
    );
    if (rows.length === 0) return [MAIN_COURSE_ID];
    return rows.filter(({ status }) => status !== 'draft').map(({ id }) => id);
  }

  async listAccountIds(): Promise<string[]> {
    const { rows } = await this.client.query<{ id: string }>('select id from accounts.profiles');
    return rows.map(({ id }) => id);
  }
}
