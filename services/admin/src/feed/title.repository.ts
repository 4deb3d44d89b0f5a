import { withoutSideComments } from '@academy/contracts/markdown';
import { Database } from '@academy/platform';
import { Injectable } from '@nestjs/common';

export interface Titles {
  ofLesson(moduleId: string, sectionId?: string): string | undefined;
  ofCourse(courseId: string): string | undefined;
}

/** No module's id has a colon. */
const toCourseKey = (courseId: string) => `course:${courseId}`;

/** A module's own title is under the section '', and a course's is kept as if it were a module. */
@Injectable()
export class TitleRepository {
  constructor(private readonly db: Database) {}

  async save(
    moduleId: string,
    moduleTitle: string,
    sections: { id: string; title: string }[],
  ): Promise<void> {
    const parts = [{ id: '', title: moduleTitle }, ...sections];
    await this.db.query(
      `insert into admin.titles (module_id, section_id, title)
       select $1, id, title from unnest($2::text[], $3::text[]) as parts (id, title)
       on conflict (module_id, section_id) do update set title = excluded.title`,
      [moduleId, parts.map(({ id }) => id), parts.map(({ title }) => title)],
    );
  }

  saveCourse(courseId: string, title: string): Promise<void> {
    return this.save(toCourseKey(courseId), title, []);
  }

  async load(lessons: { courseId?: string; moduleId?: string }[]): Promise<Titles> {
    const keys = lessons.flatMap(({ courseId, moduleId }) => [
      courseId && toCourseKey(courseId),
      moduleId,
    ]);
    const rows = await this.db.query<{ key: string; title: string }>(
      `select module_id || '/' || section_id as key, title from admin.titles where module_id = any($1)`,
      [[...new Set(keys.filter((key) => key !== undefined))]],
    );
    const known = new Map(rows.map(({ key, title }) => [key, title]));
    return {
      ofLesson(moduleId, sectionId = '') {
        const title = known.get(`${moduleId}/${sectionId}`);
        return title && withoutSideComments(title);
      },
      ofCourse: (courseId) => known.get(`${toCourseKey(courseId)}/`),
    };
  }
}
