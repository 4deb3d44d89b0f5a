import type { CourseRef, Module, ModuleRef } from '@academy/contracts';
import { Database } from '@academy/platform';
import { Injectable } from '@nestjs/common';
import { toOutline } from './outline';

/** A module that has been published in a course at some time. */
export interface CourseModule {
  moduleId: string;
  /** It is a draft again. */
  hidden: boolean;
  /** When it was deleted, or moved to another course. */
  leftAt: Date | null;
}

interface PublishedModule extends ModuleRef, CourseRef {
  preview: boolean;
}

/**
 * A row for each course that a module has been in. Its `status` is `published`, `draft` or `deleted`
 * in the last of them, and `moved` in the others. `version` is the last that was published there.
 */
@Injectable()
export class CourseModuleRepository {
  constructor(private readonly db: Database) {}

  listEverPublished(courseId: string): Promise<CourseModule[]> {
    return this.db.query<CourseModule>(
      `select module_id as "moduleId", status = 'draft' as hidden, left_at as "leftAt"
       from progress.course_modules where course_id = $1 and version is not null order by module_id`,
      [courseId],
    );
  }

  listPublished(moduleIds: string[]): Promise<PublishedModule[]> {
    return this.db.query<PublishedModule>(
      `select module_id as "moduleId", course_id as "courseId", version, preview
       from progress.course_modules where module_id = any($1) and status = 'published'
       order by module_id`,
      [moduleIds],
    );
  }

  /** The modules whose study counts for the course: drafts and deleted ones too, but none that moved. */
  async listIds(courseId: string): Promise<string[]> {
    const rows = await this.db.query<{ moduleId: string }>(
      `select module_id as "moduleId" from progress.course_modules
       where course_id = $1 and status <> 'moved'`,
      [courseId],
    );
    return rows.map(({ moduleId }) => moduleId);
  }

  /** Whether the learner has completed every other module that the course requires. */
  async isLastLeft(learnerId: string, courseId: string, moduleId: string): Promise<boolean> {
    const others = await this.db.query(
      `select 1 from progress.course_modules
       where course_id = $2 and module_id <> $3 and version is not null and left_at is null
         and module_id not in (
           select module_id from progress.module_progress where learner_id = $1 and completed)
       limit 1`,
      [learnerId, courseId, moduleId],
    );
    return others.length === 0;
  }

  async listCoursesWithHidden(): Promise<string[]> {
    const rows = await this.db.query<CourseRef>(
      `select distinct course_id as "courseId" from progress.course_modules
       where status = 'draft' and version is not null order by 1`,
    );
    return rows.map(({ courseId }) => courseId);
  }

  async save(module: Module, time: string): Promise<void> {
    const { moduleId, courseId, preview, sectionIds, hasQuiz } = toOutline(module);
    const version = module.status === 'published' ? module.version : null;
    await this.db.query(
      `update progress.course_modules set status = 'moved', left_at = coalesce(left_at, $3)
       where module_id = $1 and course_id <> $2`,
      [moduleId, courseId, time],
    );
    await this.db.query(
      `insert into progress.course_modules as old
         (course_id, module_id, status, version, preview, section_ids, has_quiz)
       values ($1, $2, $3, $4, $5, $6, $7)
       on conflict (course_id, module_id) do update set
         status = $3, left_at = null, version = coalesce($4, old.version),
         preview = $5, section_ids = $6, has_quiz = $7`,
      [courseId, moduleId, module.status, version, preview, JSON.stringify(sectionIds), hasQuiz],
    );
  }

  async markDeleted(moduleId: string, time: string): Promise<void> {
    await this.db.query(
      `update progress.course_modules set status = 'deleted', left_at = $2
       where module_id = $1 and left_at is null`,
      [moduleId, time],
    );
  }
}
