import {
  type CourseOutline,
  invalid,
  type ModuleOutline,
  notFound,
  type RequestContext,
} from '@academy/contracts';
import { NoticeChannel, ServiceClient } from '@academy/platform';
import { Injectable } from '@nestjs/common';
import { isDeepStrictEqual } from 'node:util';
import { AnswerCache } from '../caching/answer.cache';

/** By id, in order. */
export type Outlines = Map<string, ModuleOutline>;

export interface CourseWithModules extends CourseOutline {
  /** The published ones. */
  modules: Outlines;
}

export interface Catalogue {
  /** By id, in order, with the drafts. */
  courses: Map<string, CourseWithModules>;
  /** The published modules of every course. */
  modules: Outlines;
}

/** The outlines of the courses and their modules, kept in memory. It checks nobody's access. */
@Injectable()
export class CatalogueService {
  private readonly cache = new AnswerCache<Catalogue>(
    this.notices,
    'modules',
    (context, lastSeen) => this.load(context, lastSeen),
  );

  constructor(
    private readonly services: ServiceClient,
    private readonly notices: NoticeChannel,
  ) {}

  get(context: RequestContext): Promise<Catalogue> {
    return this.cache.get(context);
  }

  async getCourse(courseId: string, context: RequestContext): Promise<CourseWithModules> {
    const course = (await this.get(context)).courses.get(courseId);
    if (!course) throw notFound('Course');
    return course;
  }

  /** For the `courseIds` of a body. */
  async refuseUnknownCourses(
    courseIds: string[] | undefined,
    context: RequestContext,
  ): Promise<void> {
    if (!courseIds?.length) return;
    const { courses } = await this.get(context);
    const unknown = courseIds.find((id) => !courses.has(id));
    if (unknown) throw invalid({ courseIds: `There is no course ${unknown}` });
  }

  invalidate(): void {
    this.cache.invalidate();
  }

  invalidateAfter<Answer>(edit: Promise<Answer>): Promise<Answer> {
    return this.cache.invalidateAfter(edit);
  }

  private async load(context: RequestContext, lastSeen?: Catalogue): Promise<Catalogue> {
    const outlines = await this.services.call('catalogue.outlines', context, null);
    const catalogue: Catalogue = { courses: new Map(), modules: new Map() };

    for (const course of outlines.courses) {
      catalogue.courses.set(course.id, { ...course, modules: new Map() });
    }
    for (const outline of outlines.modules) {
      // An outline that stays the same object keeps what is cached for it, such as its JSON.
      const before = lastSeen?.modules.get(outline.id);
      const module = before && isDeepStrictEqual(before, outline) ? before : outline;
      catalogue.modules.set(module.id, module);
      catalogue.courses.get(module.courseId)?.modules.set(module.id, module);
    }
    return catalogue;
  }
}
