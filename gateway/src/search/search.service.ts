import {
  type Actor,
  ifUnavailable,
  type LessonHit,
  MAX_LESSON_HITS,
  type RequestContext,
  type SearchResults,
} from '@academy/contracts';
import { ServiceClient } from '@academy/platform';
import { Injectable } from '@nestjs/common';
import { setTimeout as sleep } from 'node:timers/promises';
import type { CourseWithModules } from '../catalogue/catalogue.service';
import { CourseService } from '../course/course.service';

/** A mentor that is still indexing a long course does not hold up the matches by word. */
const PATIENCE_MS = 2000;

const isSameSection = (a: LessonHit, b: LessonHit) =>
  a.moduleId === b.moduleId && a.sectionId === b.sectionId;

/** Joins the catalogue's matches, which are always up to date, with the mentor's. */
@Injectable()
export class SearchService {
  constructor(
    private readonly services: ServiceClient,
    private readonly courses: CourseService,
  ) {}

  async search(
    q: string,
    visible: CourseWithModules,
    context: RequestContext<Actor>,
  ): Promise<SearchResults> {
    const { id, status, access, extras } = visible;
    const course = { id, status, access, extras };
    const locks = await this.courses.getLocks(visible, context);
    const modules = Array.from(visible.modules.values(), ({ id, version }) => ({
      id,
      version,
      isLocked: locks.has(id),
    }));

    const [{ exact, loose, tools }, related] = await Promise.all([
      this.services.call('catalogue.search', context, {
        q,
        course,
        lockedModuleIds: [...locks.keys()],
      }),
      Promise.race([
        this.services
          .call('mentor.related-lessons', context, { q, course, modules })
          .catch(ifUnavailable([])),
        sleep<LessonHit[]>(PATIENCE_MS, [], { ref: false }),
      ]),
    ]);
    const lessons = [...exact, ...related, ...loose].filter(
      (hit, index, all) => all.findIndex((other) => isSameSection(hit, other)) === index,
    );
    return { lessons: lessons.slice(0, MAX_LESSON_HITS), tools };
  }
}
