import type { Currency, Paging, TimelineDetails, TimelineRecord } from '@academy/contracts';
import { Database } from '@academy/platform';
import { Injectable } from '@nestjs/common';

/** Of an erased user, only the erasure is told. */
const THEIRS = `
  subject_id = any(array(select id from admin.orders where buyer_id = $1) || $1::uuid)
  and (fact = 'account-erased' or not exists (select from admin.learners where id = $1 and erased))`;

const PAGE = `
  select timeline.id, at, fact, details, nullif(actor_id, $1) as "actorId",
    currency, amount::float8 as price
  from admin.timeline left join admin.orders on orders.id = subject_id
  where ${THEIRS} order by at desc, version desc, timeline.id limit $2 offset $3`;

const INSERT = `
  insert into admin.timeline (subject_id, at, id, version, fact, details, actor_id)
  select "subjectId", at, id, version, fact, details, "actorId" from json_to_recordset($1) as entries (
    "subjectId" uuid, at timestamptz, id uuid, version integer, fact text, details jsonb, "actorId" uuid
  )`;

interface NewEntry {
  /** A user's id, or an order's. */
  subjectId: string;
  at: string;
  id: string;
  version: number;
  fact: string | undefined;
  details: TimelineDetails;
  actorId: string | null | undefined;
}

export interface TimelineRow extends Omit<TimelineRecord, 'at'> {
  at: Date;
  /** These two are of an order's events. */
  currency: Currency | null;
  price: number;
}

@Injectable()
export class TimelineRepository {
  constructor(private readonly db: Database) {}

  async add(entries: NewEntry[]): Promise<void> {
    await this.db.query(INSERT, [JSON.stringify(entries)]);
  }

  /** Newest first, with the entries of their orders. */
  listByUser(userId: string, { limit, offset }: Paging): Promise<TimelineRow[]> {
    return this.db.query(PAGE, [userId, limit, offset]);
  }

  async countByUser(userId: string): Promise<number> {
    const [row] = await this.db.query<{ count: number }>(
      `select count(*)::int from admin.timeline where ${THEIRS}`,
      [userId],
    );
    return row?.count ?? 0;
  }
}
