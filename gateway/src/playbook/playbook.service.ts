import {
  type Account,
  type Actor,
  MAIN_COURSE_ID,
  notFound,
  type Playbook,
  type RequestContext,
} from '@academy/contracts';
import { ServiceClient } from '@academy/platform';
import { Injectable } from '@nestjs/common';
import { toFullName } from '../accounts/user.view';
import { CatalogueService } from '../catalogue/catalogue.service';
import { findVisibleCourse } from '../catalogue/find-visible';
import { toPlaybookChapters, toPlaybookTargets } from './playbook.view';

@Injectable()
export class PlaybookService {
  constructor(
    private readonly services: ServiceClient,
    private readonly catalogue: CatalogueService,
  ) {}

  /** It is the learner's own work, so it outlasts their access to the course. */
  async get(courseId: string, user: Account, context: RequestContext<Actor>): Promise<Playbook> {
    const [catalogue, all, business, metrics] = await Promise.all([
      this.catalogue.get(context),
      this.services.call('progress.list-work', context, null),
      this.services.call('accounts.business-profile', context, null),
      this.services.call('progress.metrics-of', context, { learnerId: user.id }),
    ]);
    const work = all.filter(
      (each) => (catalogue.modules.get(each.moduleId) ?? each).courseId === courseId,
    );
    const isKnown =
      courseId === MAIN_COURSE_ID || findVisibleCourse(catalogue, context.actor, courseId);
    if (!isKnown && work.length === 0) throw notFound('Course');

    const modules = toPlaybookChapters(work, [
      ...(catalogue.courses.get(courseId)?.modules.values() ?? []),
    ]);
    const exercises = modules.flatMap((module) => module.exercises);
    return {
      courseId,
      title: business.name ? `The playbook of ${business.name}` : 'My playbook',
      author: toFullName(user),
      business,
      targets: toPlaybookTargets(exercises, metrics),
      modules,
      updatedAt:
        exercises
          .map(({ updatedAt }) => updatedAt)
          .sort()
          .at(-1) ?? null,
    };
  }
}
