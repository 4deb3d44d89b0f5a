import {
  type Account,
  type Actor,
  type CourseLearnerDetails,
  type CourseLearnerFilter,
  type CourseProgressSummary,
  notFound,
  type Page,
  type RequestContext,
} from '@academy/contracts';
import { ServiceClient } from '@academy/platform';
import { Injectable } from '@nestjs/common';
import { CatalogueService } from '../catalogue/catalogue.service';
import { toModuleSummaries } from '../progress/progress.view';
import { toCourseLearner } from './course-learner.view';
import { UserListService } from './user-list.service';

/** Joins who studies a course with what they have done in it. It checks nobody's permission. */
@Injectable()
export class CourseLearnersService {
  constructor(
    private readonly services: ServiceClient,
    private readonly catalogue: CatalogueService,
    private readonly users: UserListService,
  ) {}

  async list(
    courseId: string,
    filter: CourseLearnerFilter,
    context: RequestContext<Actor>,
  ): Promise<Page<CourseLearnerDetails>> {
    const query = await this.toQuery(courseId, filter, context);
    const { accounts, total } = await this.services.call('accounts.list', context, query);
    return { items: await this.addWork(accounts, courseId, context), total };
  }

  /** Someone who is not its learner is not found, whether or not they have an account. */
  async getById(courseId: string, userId: string, context: RequestContext<Actor>) {
    const { items } = await this.list(courseId, { search: userId, limit: 100, offset: 0 }, context);
    const learner = items.find(({ id }) => id === userId);
    if (!learner) throw notFound('Learner');
    return learner;
  }

  async *readPages(courseId: string, filter: CourseLearnerFilter, context: RequestContext<Actor>) {
    const query = await this.toQuery(courseId, filter, context);
    for await (const accounts of this.users.readPages(query, context)) {
      yield await this.addWork(accounts, courseId, context);
    }
  }

  /** The courses that someone has begun, in the catalogue's order. */
  async listBegunCourses(
    userId: string,
    context: RequestContext,
  ): Promise<CourseProgressSummary[]> {
    const byLearner = await this.services.call('progress.list-for', context, {
      learnerIds: [userId],
    });
    const work = byLearner[userId] ?? [];
    const { courses, modules } = await this.catalogue.get(context);
    const begun = new Set(work.map(({ moduleId }) => modules.get(moduleId)?.courseId));

    return [...courses.values()]
      .filter(({ id }) => begun.has(id))
      .map((course) => ({
        courseId: course.id,
        title: course.title,
        modules: toModuleSummaries(work, course.modules),
      }));
  }

  private toQuery(
    courseId: string,
    { search, limit, offset }: CourseLearnerFilter,
    context: RequestContext<Actor>,
  ) {
    return this.users.toQuery(
      { courseId, search, limit, offset, sort: 'name', order: 'asc' },
      context,
    );
  }

  private async addWork(accounts: Account[], courseId: string, context: RequestContext<Actor>) {
    const { modules } = await this.catalogue.getCourse(courseId, context);
    const records = await this.services.call('progress.course-records', context, {
      courseId,
      moduleIds: [...modules.keys()],
      learnerIds: accounts.map(({ id }) => id),
    });
    return accounts.map((account) => toCourseLearner(account, records, modules));
  }
}
