import {
  type Actor,
  canSeeCourse,
  type MyCourse,
  type OwnershipProofs,
  type RequestContext,
} from '@academy/contracts';
import { ServiceClient } from '@academy/platform';
import { Injectable } from '@nestjs/common';
import { AccessService } from '../access/access.service';
import { CatalogueService } from '../catalogue/catalogue.service';
import { toMyCourse } from './my-course.view';

/** A learner's own courses. The work depends on how many they have, and not on the catalogue's size. */
@Injectable()
export class MyCoursesService {
  constructor(
    private readonly services: ServiceClient,
    private readonly catalogue: CatalogueService,
    private readonly access: AccessService,
  ) {}

  /** The one that they studied last comes first, and those not begun follow in the admin's order. */
  async list(context: RequestContext<Actor>, proofs: OwnershipProofs): Promise<MyCourse[]> {
    const [{ courses, modules }, { actor }, work] = await Promise.all([
      this.catalogue.get(context),
      this.access.askPayments(context, proofs),
      this.services.call('progress.learner-work', context, null),
    ]);
    const begunIds = work.modules.flatMap(({ moduleId }) => modules.get(moduleId)?.courseId ?? []);
    const certifiedIds = Object.keys(work.certificateIds);

    return [
      ...new Set([...actor.courseIds, ...actor.taughtCourseIds, ...begunIds, ...certifiedIds]),
    ]
      .flatMap((courseId) => courses.get(courseId) ?? [])
      .filter((course) => canSeeCourse(actor, course))
      .sort((a, b) => a.position - b.position)
      .map((course) => toMyCourse(course, work, actor))
      .sort((a, b) => (b.lastStudiedAt ?? '').localeCompare(a.lastStudiedAt ?? ''));
  }
}
