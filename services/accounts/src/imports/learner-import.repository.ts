import type { Actor, GivenCourse, LearnerImportProgress, RequestContext } from '@academy/contracts';
import { isOutboxLongerThan } from '@academy/event-sourcing';
import { Clock, Database, DAY } from '@academy/platform';
import { Injectable } from '@nestjs/common';
import { randomUUID } from 'node:crypto';
import type { LearnerRow } from './parsing/learner-row';

/** One transaction saves this many, and holds the embedded database's only connection meanwhile. */
export const BATCH_SIZE = 200;

const LOOKUP_SIZE = 2000;
const KEPT_FOR_MS = 7 * DAY;

export interface BatchLearner extends Omit<LearnerRow, 'line'> {
  /** Its place in the file's list of learners. */
  index: number;
  /** Of the account that has the address by now. */
  userId: string | null;
}

/** What holds for all the rows of an import. */
export interface ImportTerms extends GivenCourse {
  invite: boolean;
}

export interface ImportBatch extends ImportTerms {
  importId: string;
  number: number;
  actorId: string;
  requestId: string;
  learners: BatchLearner[];
}

/** The id of the account with this normal address, or null, as `ProfileRepository` finds it. */
const ownerIdSql = (address: string) => `coalesce(
  (select id from accounts.profiles where email = ${address}),
  (select id from accounts.profiles where mailbox = ${address} order by id limit 1)
)`;

/**
 * By number first, so that a short import does not wait for a long one. The accounts are looked up
 * in the same snapshot, or one that is erased in between would be made again.
 */
const NEXT_BATCH = `
  select import_id as "importId", number, actor_id as "actorId", request_id as "requestId", invite,
    course_id as "courseId", course_title as "courseTitle",
    array(
      select learner || jsonb_build_object('userId', ${ownerIdSql("learner->>'email'")})
      from jsonb_array_elements(learners) as learner
    ) as learners
  from (
    select import_id, number, actor_id, request_id, invite, course_id, course_title, learners
    from accounts.learner_import_batches join accounts.learner_imports on id = import_id
    where learners is not null order by number, confirmed_at, id limit 1
  ) as next`;

const UNFINISHED =
  'select import_id from accounts.learner_import_batches where learners is not null';

const progressSql = (condition: string) => `
  select id, confirmed_at as "confirmedAt", sum(size)::int as total,
    coalesce(sum(size) filter (where learners is null), 0)::int as saved,
    sum(created)::int as created, sum(cardinality(existing))::int as existing
  from accounts.learner_imports join accounts.learner_import_batches on id = import_id
  where ${condition} group by id order by confirmed_at`;

const HAS_ADDRESS = "learners @> jsonb_build_array(jsonb_build_object('email', $1::text))";

const NEARLY_EMPTY = 50;

/** Confirmed imports, whose learners wait here in batches. That is personal data. */
@Injectable()
export class LearnerImportRepository {
  constructor(
    private readonly db: Database,
    private readonly clock: Clock,
  ) {}

  /** It needs an open transaction. Returns the import's id. */
  async create(
    rows: LearnerRow[],
    { invite, courseId, courseTitle }: ImportTerms,
    { actor, requestId }: RequestContext<Actor>,
  ): Promise<string> {
    const id = randomUUID();
    await this.db.query(
      `insert into accounts.learner_imports
         (id, actor_id, request_id, invite, course_id, course_title, confirmed_at)
       values ($1, $2, $3, $4, $5, $6, $7)`,
      [id, actor.id, requestId, invite, courseId, courseTitle, this.clock.now()],
    );

    for (let start = 0; start < rows.length; start += BATCH_SIZE) {
      const learners = rows
        .slice(start, start + BATCH_SIZE)
        .map(({ email, firstName, lastName, access }, offset) => ({
          index: start + offset,
          email,
          firstName: firstName.toWellFormed(),
          lastName: lastName?.toWellFormed() ?? null,
          access,
        }));
      await this.db.query(
        `insert into accounts.learner_import_batches (import_id, number, size, learners)
         values ($1, $2, $3, $4)`,
        [id, start / BATCH_SIZE, learners.length, JSON.stringify(learners)],
      );
    }
    return id;
  }

  /** Those of them that have an account. Other requests get their turns between the look-ups. */
  async findRegisteredAddresses(addresses: string[]): Promise<Set<string>> {
    const registered = new Set<string>();
    for (let start = 0; start < addresses.length; start += LOOKUP_SIZE) {
      const rows = await this.db.query<{ address: string }>(
        `select address from unnest($1::text[]) as address where ${ownerIdSql('address')} is not null`,
        [addresses.slice(start, start + LOOKUP_SIZE)],
      );
      for (const { address } of rows) registered.add(address);
    }
    return registered;
  }

  /** Whether the outbox is nearly empty, and this user's access has come back from `payments`. */
  async haveEventsCaughtUp(granted?: { userId: string; courseId: string }): Promise<boolean> {
    if (await isOutboxLongerThan(this.db, NEARLY_EMPTY)) return false;
    if (!granted) return true;
    const rows = await this.db.query(
      'select from accounts.enrolments where user_id = $1 and course_id = $2',
      [granted.userId, granted.courseId],
    );
    return rows.length > 0;
  }

  /** A plan that was made for a table of ten rows would read all of it for each learner. */
  async discardQueryPlans(): Promise<void> {
    await this.db.query('discard plans');
  }

  async hasWaiting(): Promise<boolean> {
    return (await this.db.query(`${UNFINISHED} limit 1`)).length > 0;
  }

  async findNextBatch(): Promise<ImportBatch | undefined> {
    const [batch] = await this.db.query<ImportBatch>(NEXT_BATCH);
    return batch;
  }

  async markSaved({ importId, number, learners }: ImportBatch): Promise<void> {
    const existing = learners.filter(({ userId }) => userId).map(({ index }) => index);
    await this.db.query(
      `update accounts.learner_import_batches set learners = null, existing = $3, created = $4
       where import_id = $1 and number = $2`,
      [importId, number, existing, learners.length - existing.length],
    );
  }

  async findProgress(id: string): Promise<LearnerImportProgress | undefined> {
    const [progress] = await this.listProgress('id = $1', [id]);
    return progress;
  }

  listUnfinished(): Promise<LearnerImportProgress[]> {
    return this.listProgress(`id in (${UNFINISHED})`);
  }

  async listExistingIndexes(id: string): Promise<number[]> {
    const batches = await this.db.query<{ existing: number[] }>(
      'select existing from accounts.learner_import_batches where import_id = $1',
      [id],
    );
    return batches.flatMap(({ existing }) => existing);
  }

  /** The rows with this address that are not saved yet. */
  listWaitingByEmail(email: string) {
    return this.db.query(
      `select email, "firstName", "lastName", access from accounts.learner_import_batches,
         jsonb_to_recordset(learners)
           as learner (email text, "firstName" text, "lastName" text, access boolean)
       where ${HAS_ADDRESS} and email = $1`,
      [email],
    );
  }

  async deleteWaitingByEmail(email: string): Promise<void> {
    await this.db.query(
      `update accounts.learner_import_batches
       set learners = jsonb_path_query_array(
         learners, '$[*] ? (@.email != $email)', jsonb_build_object('email', $1::text))
       where ${HAS_ADDRESS}`,
      [email],
    );
  }

  /** Returns how many there were. */
  async deleteUnfinished(): Promise<number> {
    const deleted = await this.db.query(
      `delete from accounts.learner_imports where id in (${UNFINISHED}) returning id`,
    );
    return deleted.length;
  }

  async deleteOld(): Promise<void> {
    await this.db.query(
      `delete from accounts.learner_imports where confirmed_at < $1 and id not in (${UNFINISHED})`,
      [this.clock.after(-KEPT_FOR_MS)],
    );
  }

  private async listProgress(condition: string, values: unknown[] = []) {
    type Row = Omit<LearnerImportProgress, 'confirmedAt'> & { confirmedAt: Date };
    const rows = await this.db.query<Row>(progressSql(condition), values);
    return rows.map((row) => ({ ...row, confirmedAt: row.confirmedAt.toISOString() }));
  }
}
