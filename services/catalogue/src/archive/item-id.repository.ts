import { Database } from '@academy/platform';
import { Injectable } from '@nestjs/common';
import type { ItemKind } from './item-ids';

@Injectable()
export class ItemIdRepository {
  constructor(private readonly db: Database) {}

  /** The course of each of these items that exists, by its id. */
  async findCourseIds(kind: ItemKind, ids: string[]): Promise<Map<string, string>> {
    const rows = await this.db.query<{ id: string; courseId: string }>(
      `select id, course_id as "courseId" from catalogue.modules where $1 = 'module' and id = any($2)
       union all
       select id, course_id from catalogue.resources where kind = $1 and id = any($2)`,
      [kind, ids],
    );
    return new Map(rows.map(({ id, courseId }) => [id, courseId]));
  }
}
