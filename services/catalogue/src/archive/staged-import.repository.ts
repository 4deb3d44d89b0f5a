import {
  addedModuleFields,
  MAIN_COURSE_ID,
  type CourseInput,
  type CourseRef,
  type Module,
  type PlacedResource,
  type RequestContext,
} from '@academy/contracts';
import { Clock, Database, HOUR } from '@academy/platform';
import { Injectable } from '@nestjs/common';
import { courseStream } from '../courses/course.decider';
import { resourceStream } from '../resources/resource.decider';

/** A step for the course itself comes first, so that its refusal undoes the confirmation. */
export type ImportStep = CourseRef &
  ({ course: CourseInput; isNew: boolean } | { module: Module } | { resource: PlacedResource });

export function getStreamOwner({ courseId, ...step }: ImportStep): string {
  if ('course' in step) return courseStream(courseId).owner;
  if ('module' in step) return step.module.id;
  return resourceStream({ ...step.resource, courseId }).owner;
}

/** A release that had one course may have left a confirmed import behind. */
function readStep(bytes: Buffer): ImportStep {
  const step = Object.assign(
    { courseId: MAIN_COURSE_ID },
    JSON.parse(bytes.toString()) as ImportStep,
  );
  return 'module' in step ? { ...step, module: { ...addedModuleFields(), ...step.module } } : step;
}

/** The start of the owner of each file that waits for its import to be confirmed. */
export const stagedOwnerPrefix = (importId: string) => `import-${importId}/`;

/** One transaction takes this much, and at least one step. Most courses fit in one. */
const BATCH = { steps: 100, bytes: 1024 * 1024 };

/** An import's changes, which wait here unseen until it is confirmed. */
@Injectable()
export class StagedImportRepository {
  constructor(
    private readonly db: Database,
    private readonly clock: Clock,
  ) {}

  async create(id: string): Promise<void> {
    const row = [id, this.clock.now()];
    await this.db.query('insert into catalogue.imports (id, active_at) values ($1, $2)', row);
  }

  /** Keeps it from being taken for abandoned. */
  async touch(id: string): Promise<void> {
    const row = [id, this.clock.now()];
    await this.db.query('update catalogue.imports set active_at = $2 where id = $1', row);
  }

  async addStep(id: string, step: ImportStep): Promise<void> {
    await this.db.query('insert into catalogue.import_steps (import_id, step) values ($1, $2)', [
      id,
      Buffer.from(JSON.stringify(step)),
    ]);
  }

  /** False if it has been dropped meanwhile. */
  async confirm(id: string, { actor, requestId, action }: RequestContext): Promise<boolean> {
    const rows = await this.db.query(
      'update catalogue.imports set confirmed_by = $2 where id = $1 returning id',
      [id, { actor: actor && { id: actor.id }, requestId, action }],
    );
    return rows.length > 0;
  }

  listConfirmed(): Promise<{ id: string; context: RequestContext }[]> {
    return this.db.query(
      `select id, confirmed_by as context from catalogue.imports
       where confirmed_by is not null order by active_at`,
    );
  }

  /** Removes the next steps and gives them. With the last ones, the import itself is removed. */
  async takeBatch(id: string): Promise<{ steps: ImportStep[]; isLast: boolean }> {
    const rows = await this.db.query<{ step: Buffer }>(
      `with next as (
         select position, octet_length(step) as size from catalogue.import_steps
         where import_id = $1 order by position limit $2
       ), batch as (
         select position, sum(size) over (order by position) - size as before from next
       ), taken as (
         delete from catalogue.import_steps
         where import_id = $1 and position in (select position from batch where before < $3)
         returning position, step
       )
       select step from taken order by position`,
      [id, BATCH.steps, BATCH.bytes],
    );
    const left = await this.db.query(
      'select 1 from catalogue.import_steps where import_id = $1 limit 1',
      [id],
    );
    if (left.length === 0) await this.db.query('delete from catalogue.imports where id = $1', [id]);

    const steps = rows.map(({ step }) => readStep(step));
    return { steps, isLast: left.length === 0 };
  }

  /** Drops this import unless it is confirmed, and any that a crash has left unconfirmed. */
  async deleteUnconfirmed(id?: string): Promise<void> {
    await this.db.query(
      'delete from catalogue.imports where confirmed_by is null and (id = $1 or active_at < $2)',
      [id, this.clock.after(-HOUR)],
    );
    // A row at a time, since each may be large.
    for (const statement of [DELETE_ONE_STEP, DELETE_ONE_FILE]) {
      let deleted: unknown[];
      do {
        deleted = await this.db.query(statement);
      } while (deleted.length > 0);
    }
  }
}

const DELETE_ONE_STEP = `
  delete from catalogue.import_steps where (import_id, position) = (
    select import_id, position from catalogue.import_steps
    where import_id not in (select id from catalogue.imports) limit 1
  ) returning position`;

const DELETE_ONE_FILE = `
  delete from catalogue.files where (owner, id) = (
    select owner, id from catalogue.files
    where owner like 'import-%'
      and not exists (select from catalogue.imports where owner like 'import-' || imports.id || '/%')
    limit 1
  ) returning id`;
