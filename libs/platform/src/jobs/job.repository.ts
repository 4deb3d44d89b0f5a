import type { FailingJobs } from '@academy/contracts';
import { Injectable } from '@nestjs/common';
import { Clock, MINUTE } from '../clock';
import { Database } from '../database/database';
import { asWholeWord } from './redaction';

export interface ClaimedJob<Payload> {
  id: string;
  payload: Payload;
  requestId: string;
  attempts: number;
}

export interface FailedJobRow extends ClaimedJob<unknown> {
  kind: string;
  error: string;
  failedAt: Date;
}

/** How long a claimed job is left alone before its process is taken for dead. */
const CLAIM_MS = MINUTE;

/** These follow each other within seconds. A job that is past them holds nothing else back. */
const FIRST_ATTEMPTS = 3;

/** A job that an earlier version postponed has no error stored. */
const IS_FAILING = '(error is not null or attempts > 1) and failed_at is null';

/** A job is failing while it is being tried again, and has failed once it is tried no more. */
@Injectable()
export class JobRepository {
  private readonly table = `${this.db.schema}.jobs`;

  constructor(
    private readonly db: Database,
    private readonly clock: Clock,
  ) {}

  async add(kind: string, payload: unknown, requestId: string, at: Date): Promise<void> {
    await this.db.query(
      `insert into ${this.table} (kind, payload, request_id, run_at) values ($1, $2, $3, $4)`,
      [kind, JSON.stringify(payload), requestId, at],
    );
  }

  /** Takes the next that is due, unless one of the kind `yieldsTo` is in its first attempts. */
  async claim<Payload>(kind: string, yieldsTo?: string): Promise<ClaimedJob<Payload> | undefined> {
    const [job] = await this.db.query<ClaimedJob<Payload>>(
      `update ${this.table} set run_at = $3, attempts = attempts + 1
       where id = (
         select id from ${this.table} where kind = $1 and run_at <= $2 and failed_at is null
           and not exists (
             select from ${this.table} where kind = $4 and attempts <= $5 and failed_at is null
           )
         order by run_at, id limit 1 for update skip locked
       )
       returning id, payload, request_id as "requestId", attempts`,
      [kind, this.clock.now(), this.clock.after(CLAIM_MS), yieldsTo, FIRST_ATTEMPTS],
    );
    return job;
  }

  /** Returns the new payload, or nothing if the job has been removed. */
  rewrite<Payload>(id: string, change: (payload: Payload) => Payload | Promise<Payload>) {
    return this.db.transaction(async () => {
      const [job] = await this.db.query<{ payload: Payload }>(
        `select payload from ${this.table} where id = $1 for update`,
        [id],
      );
      if (!job) return undefined;

      const payload = await change(job.payload);
      if (payload !== job.payload) {
        await this.db.query(`update ${this.table} set payload = $2 where id = $1`, [
          id,
          JSON.stringify(payload),
        ]);
      }
      return payload;
    });
  }

  async postpone(id: string, until: Date, error: string): Promise<void> {
    await this.db.query(`update ${this.table} set run_at = $2, error = $3 where id = $1`, [
      id,
      until,
      error,
    ]);
  }

  async markFailed(id: string, error: string): Promise<void> {
    await this.db.query(`update ${this.table} set failed_at = $2, error = $3 where id = $1`, [
      id,
      this.clock.now(),
      error,
    ]);
  }

  async remove(id: string): Promise<void> {
    await this.db.query(`delete from ${this.table} where id = $1`, [id]);
  }

  async removeAddressFromMail(address: string): Promise<void> {
    await this.db.query(
      `delete from ${this.table} where kind like 'send-%mail' and payload->>'to' = $1`,
      [address],
    );
    await this.db.query(
      `update ${this.table}
       set payload = payload || jsonb_build_object('text', regexp_replace(payload->>'text', $1, $2, 'g'))
       where kind like 'send-%mail' and payload->>'text' ~ $1`,
      [asWholeWord(address), '[a deleted account]'],
    );
  }

  async count(): Promise<{ failing: number; failed: number }> {
    const [counts] = await this.db.query<{ failing: number; failed: number }>(
      `select count(*) filter (where ${IS_FAILING})::int as failing,
         count(failed_at)::int as failed
       from ${this.table}`,
    );
    return counts ?? { failing: 0, failed: 0 };
  }

  /** Without their payloads, which hold mail. */
  async listFailing(): Promise<FailingJobs[]> {
    const kinds = await this.db.query<
      Omit<FailingJobs, 'nextTryAt' | 'error'> & { runAt: Date; error: string | null }
    >(
      `select distinct on (kind) kind, (count(*) over (partition by kind))::int as count,
         attempts, run_at as "runAt", request_id as "requestId", error
       from ${this.table} where ${IS_FAILING} order by kind, attempts desc, id`,
    );
    return kinds.map(({ runAt, error, ...kind }) => ({
      ...kind,
      nextTryAt: runAt.toISOString(),
      error: error ?? undefined,
    }));
  }

  /** Newest first. */
  listFailed(limit: number): Promise<FailedJobRow[]> {
    return this.db.query<FailedJobRow>(
      `select id, kind, payload, request_id as "requestId", attempts, error, failed_at as "failedAt"
       from ${this.table} where failed_at is not null order by failed_at desc, id desc limit $1`,
      [limit],
    );
  }

  /** One that is due within a minute may be running now, and would then run twice. */
  async retryFailing(): Promise<number> {
    const jobs = await this.db.query(
      `update ${this.table} set run_at = $1
       where ${IS_FAILING} and run_at > $2 returning id`,
      [this.clock.now(), this.clock.after(CLAIM_MS)],
    );
    return jobs.length;
  }

  /** Gives one failed job, or all, their attempts anew. */
  async retryFailed(id?: string): Promise<number> {
    const jobs = await this.db.query(
      `update ${this.table} set run_at = $2, attempts = 0, failed_at = null, error = null
       where failed_at is not null and id = coalesce($1, id) returning id`,
      [id, this.clock.now()],
    );
    return jobs.length;
  }

  async discardFailed(id?: string): Promise<number> {
    const jobs = await this.db.query(
      `delete from ${this.table} where failed_at is not null and id = coalesce($1, id) returning id`,
      [id],
    );
    return jobs.length;
  }
}
