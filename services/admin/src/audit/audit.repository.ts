import type { AuditRecord, CourseState, Paging } from '@academy/contracts';
import { Database } from '@academy/platform';
import { Injectable } from '@nestjs/common';

export interface AuditFilter {
  actorId?: string;
  area?: string;
  /** Of a request, or of something that it acted on. */
  id?: string | null;
  from?: Date;
  before?: Date;
}

export interface AuditRow extends Omit<AuditRecord, 'at' | 'userId'> {
  at: Date;
}

interface AuditEntry {
  requestId: string;
  at: string;
  actorId: string | null | undefined;
  route: string;
  area: string;
  targets: string[];
  courseId: string | null;
  newStates: CourseState[];
  changed: boolean;
}

/**
 * A request that reaches several services can be logged by each, and is one entry. The earliest
 * that changed something is kept, whichever arrives first.
 */
const RECORD = `
  insert into admin.actions as known
    (request_id, at, actor_id, route, area, targets, changed, course_id, new_states)
  values ($1, $2, $3, $4, $5, $6, $7, $8, $9)
  on conflict (request_id) do update set at = $2, targets = $6, changed = $7,
    course_id = coalesce($8, known.course_id), new_states = $9
  where (not $7, $2, $6) < (not known.changed, known.at, known.targets)`;

const MATCHING = `
  from admin.actions
  where ($1::uuid is null or actor_id = $1) and ($2::text is null or area = $2)
    and ($3::text is null or request_id = $3 or $3 = any(targets))
    and ($4::timestamptz is null or at >= $4) and ($5::timestamptz is null or at < $5)`;

const toParameters = ({ actorId, area, id, from, before }: AuditFilter) => [
  actorId,
  area,
  id,
  from,
  before,
];

@Injectable()
export class AuditRepository {
  constructor(private readonly db: Database) {}

  async save(entry: AuditEntry): Promise<void> {
    const { requestId, at, actorId, route, area, targets, changed, courseId, newStates } = entry;
    await this.db.query(RECORD, [
      requestId,
      at,
      actorId,
      route,
      area,
      targets,
      changed,
      courseId,
      newStates,
    ]);
  }

  /** Newest first. */
  list(filter: AuditFilter, { limit, offset }: Paging): Promise<AuditRow[]> {
    return this.db.query(
      `select request_id as "requestId", at, actor_id as "actorId", route, targets,
         course_id as "courseId", new_states as "newStates" ${MATCHING}
       order by at desc, request_id desc limit $6 offset $7`,
      [...toParameters(filter), limit, offset],
    );
  }

  async count(filter: AuditFilter): Promise<number> {
    const [row] = await this.db.query<{ count: number }>(
      `select count(*)::int ${MATCHING}`,
      toParameters(filter),
    );
    return row?.count ?? 0;
  }

  async listActorIds(): Promise<string[]> {
    const rows = await this.db.query<{ id: string }>(
      'select distinct actor_id as id from admin.actions',
    );
    return rows.map(({ id }) => id);
  }

  async listAreas(): Promise<string[]> {
    const rows = await this.db.query<{ area: string }>(
      'select distinct area from admin.actions order by area',
    );
    return rows.map(({ area }) => area);
  }
}
