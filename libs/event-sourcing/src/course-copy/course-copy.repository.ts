import type { Course } from '@academy/contracts';
import { Database } from '@academy/platform';
import { Injectable } from '@nestjs/common';

/** A service's own table of the courses. Outside `catalogue`, it lags by a moment. */
@Injectable()
export class CourseCopyRepository {
  readonly table = `${this.db.schema}.courses`;

  constructor(private readonly db: Database) {}

  /** In the catalogue's order, with the drafts. */
  async list(): Promise<Course[]> {
    const rows = await this.db.query<{ course: Course }>(
      `select course from ${this.table} order by (course->>'position')::integer, id`,
    );
    return rows.map(({ course }) => course);
  }

  async findById(id: string): Promise<Course | undefined> {
    const [row] = await this.db.query<{ course: Course }>(
      `select course from ${this.table} where id = $1`,
      [id],
    );
    return row?.course;
  }

  async listByIds(ids: string[]): Promise<Course[]> {
    const rows = await this.db.query<{ course: Course }>(
      `select course from ${this.table} where id = any($1)`,
      [ids],
    );
    return rows.map(({ course }) => course);
  }

  async save(course: Course): Promise<void> {
    await this.db.query(
      `insert into ${this.table} (id, course) values ($1, $2)
       on conflict (id) do update set course = excluded.course`,
      [course.id, course],
    );
  }

  async delete(id: string): Promise<void> {
    await this.db.query(`delete from ${this.table} where id = $1`, [id]);
  }
}
