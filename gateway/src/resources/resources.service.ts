import type { CatalogueResources, RequestContext, SiteTexts } from '@academy/contracts';
import { NoticeChannel, ServiceClient } from '@academy/platform';
import { Injectable } from '@nestjs/common';
import { AnswerCache } from '../caching/answer.cache';
import type { CourseWithModules } from '../catalogue/catalogue.service';

interface CourseCache {
  /** The course as it was when its resources were read. */
  course: CourseWithModules;
  cache: AnswerCache<CatalogueResources>;
}

/** The academy's texts and each course's resources, kept in memory. It checks nobody's access. */
@Injectable()
export class ResourcesService {
  private readonly academyTexts: AnswerCache<SiteTexts>;
  private readonly byCourse = new Map<string, CourseCache>();

  constructor(
    private readonly services: ServiceClient,
    private readonly notices: NoticeChannel,
  ) {
    this.academyTexts = new AnswerCache(notices, null, (context) =>
      services.call('catalogue.academy-texts', context, null),
    );
    notices.listen((_, { type }) => {
      if (type === 'site') this.invalidate();
    });
  }

  /** The sales texts among them are this course's, or else those for when no course is on show. */
  async getTexts(context: RequestContext, course?: CourseWithModules): Promise<SiteTexts> {
    const [texts, resources] = await Promise.all([
      this.academyTexts.get(context),
      course && this.get(course, context),
    ]);
    return { ...texts, ...resources?.texts };
  }

  /** As learners get them, so without those whose switch is off. */
  get(course: CourseWithModules, context: RequestContext): Promise<CatalogueResources> {
    const cache = this.byCourse.get(course.id)?.cache ?? this.createCache(course.id);
    // They follow the course's title and switches, and a template follows its module.
    if (this.byCourse.get(course.id)?.course !== course) {
      cache.invalidate();
      this.byCourse.set(course.id, { course, cache });
    }
    return cache.get(context);
  }

  /** The gateway that makes an edit does not wait for the notice: the next request may beat it. */
  invalidateAfter<Answer>(edit: Promise<Answer>): Promise<Answer> {
    return edit.finally(() => {
      this.invalidate();
    });
  }

  private invalidate(): void {
    this.academyTexts.invalidate();
    for (const { cache } of this.byCourse.values()) cache.invalidate();
  }

  private createCache(courseId: string): AnswerCache<CatalogueResources> {
    return new AnswerCache(this.notices, null, (context) =>
      this.services.call('catalogue.resources', context, { courseId }),
    );
  }
}
