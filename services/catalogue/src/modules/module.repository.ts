import type { Module, ModuleOutline } from '@academy/contracts';
import { Database } from '@academy/platform';
import { Injectable } from '@nestjs/common';
import { In } from 'typeorm';
import { ModuleEntity } from './module.entity';

const IN_ORDER = { moduleNumber: 'ASC', createdAt: 'ASC', id: 'ASC' } as const;

@Injectable()
export class ModuleRepository {
  constructor(private readonly db: Database) {}

  /** In the course's order, with the drafts. */
  list(courseId: string): Promise<ModuleEntity[]> {
    return this.db.repository(ModuleEntity).find({ where: { courseId }, order: IN_ORDER });
  }

  /** Of every course. Those of one course are in its order. */
  listPublished(): Promise<ModuleEntity[]> {
    return this.db
      .repository(ModuleEntity)
      .find({ where: { status: 'published' }, order: IN_ORDER });
  }

  async listOutlines(ids: string[]): Promise<ModuleOutline[]> {
    const rows = await this.db.repository(ModuleEntity).findBy({ id: In(ids) });
    return rows.map(({ outline }) => outline);
  }

  async findCourseId(id: string): Promise<string | undefined> {
    const select = { courseId: true };
    return (await this.db.repository(ModuleEntity).findOne({ select, where: { id } }))?.courseId;
  }

  /** The courses that these modules are in. */
  async listCourseIds(ids: string[]): Promise<string[]> {
    const rows = await this.db.query<{ courseId: string }>(
      'select distinct course_id as "courseId" from catalogue.modules where id = any($1)',
      [ids],
    );
    return rows.map(({ courseId }) => courseId);
  }

  /** In the course's order. */
  listPublishedVersions(courseId: string): Promise<Pick<Module, 'id' | 'version'>[]> {
    return this.db.query(
      `select id, (outline->>'version')::integer as version from catalogue.modules
       where course_id = $1 and status = 'published' order by module_number, created_at, id`,
      [courseId],
    );
  }

  async countByCourse(): Promise<Map<string, number>> {
    const rows = await this.db.query<{ courseId: string; count: number }>(
      'select course_id as "courseId", count(*)::integer from catalogue.modules group by course_id',
    );
    return new Map(rows.map(({ courseId, count }) => [courseId, count]));
  }

  async findHighestNumber(courseId: string): Promise<number> {
    return (await this.db.repository(ModuleEntity).maximum('moduleNumber', { courseId })) ?? 0;
  }

  /** A module that is already there keeps its `createdAt`. */
  async save(module: ModuleEntity): Promise<void> {
    await this.db.repository(ModuleEntity).upsert(module, ['id']);
  }

  async delete(id: string): Promise<void> {
    await this.db.repository(ModuleEntity).delete(id);
  }
}
