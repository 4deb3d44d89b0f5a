import type {
  CourseRef,
  Resource,
  ResourceRef,
  ResourceVersion,
  ToolInput,
} from '@academy/contracts';
import { Database } from '@academy/platform';
import { Injectable } from '@nestjs/common';

/** A template that goes with a module is in that module's course, wherever it was saved. */
const RESOURCES = `(
  select r.kind, r.id, r.position, r.author, r.value, r.version,
    coalesce(m.course_id, r.course_id) as course_id
  from catalogue.resources r
  left join catalogue.modules m on r.kind = 'template' and m.id = r.value->>'moduleId'
) as resource`;

/** In SQL, since the type of a row's `value` depends on its `kind`, which an entity cannot say. */
@Injectable()
export class ResourceRepository {
  constructor(private readonly db: Database) {}

  list(courseId: string): Promise<ResourceVersion[]> {
    return this.db.query<ResourceVersion>(
      `select kind, id, course_id as "courseId", position, author, value from ${RESOURCES}
       where course_id = $1 order by position, id`,
      [courseId],
    );
  }

  /** Each value also has its item's version. */
  listWithVersions(courseId: string): Promise<Resource[]> {
    return this.db.query<Resource>(
      `select kind, id, value || jsonb_build_object('version', version) as value from ${RESOURCES}
       where course_id = $1 order by position, id`,
      [courseId],
    );
  }

  listTexts(courseId: string): Promise<Resource[]> {
    return this.db.query<Resource>(
      "select kind, id, value from catalogue.resources where kind = 'text' and course_id = $1",
      [courseId],
    );
  }

  /** Of every course. */
  listTools(courseId: string): Promise<{ id: string; value: ToolInput }[]> {
    return this.db.query(
      `select id, value from catalogue.resources
       where course_id = $1 and kind = 'tool' order by position, id`,
      [courseId],
    );
  }

  async findCourse({ kind, id }: ResourceRef): Promise<CourseRef | null> {
    const [row] = await this.db.query<CourseRef>(
      `select course_id as "courseId" from ${RESOURCES} where kind = $1 and id = $2`,
      [kind, id],
    );
    return row ?? null;
  }

  async findCourseOfModule(moduleId: string): Promise<CourseRef | null> {
    const [row] = await this.db.query<CourseRef>(
      'select course_id as "courseId" from catalogue.modules where id = $1',
      [moduleId],
    );
    return row ?? null;
  }

  async findLastPosition(): Promise<number> {
    const [row] = await this.db.query<{ position: number | null }>(
      'select max(position) as position from catalogue.resources',
    );
    return row?.position ?? 0;
  }

  async save(resource: ResourceVersion, version: number): Promise<void> {
    const { kind, id, courseId, position, author, value } = resource;
    // A template may have been in another course before.
    await this.delete(resource);
    await this.db.query(
      `insert into catalogue.resources (kind, id, course_id, position, author, value, version)
       values ($1, $2, $3, $4, $5, $6, $7)`,
      [kind, id, courseId, position, author, value, version],
    );
  }

  /** Only a text shares its id with those of other courses. */
  async delete({ kind, id, courseId }: ResourceRef & CourseRef): Promise<void> {
    await this.db.query(
      `delete from catalogue.resources
       where kind = $1 and id = $2 and (kind <> 'text' or course_id = $3)`,
      [kind, id, courseId],
    );
  }
}
