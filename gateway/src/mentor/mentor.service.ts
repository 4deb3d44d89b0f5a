import type {
  Account,
  Actor,
  ChatInput,
  MentorQuestion,
  OwnershipProofs,
  RequestContext,
} from '@academy/contracts';
import { ServiceClient } from '@academy/platform';
import { Injectable } from '@nestjs/common';
import { CatalogueService, type CourseWithModules } from '../catalogue/catalogue.service';
import { findVisibleModule } from '../catalogue/find-visible';
import { CourseService } from '../course/course.service';
import { findOnboardingAnswers, toPathInput } from '../progress/path-input';
import { findModuleName, findPlace } from './place';

/** Gathers what the mentor may know of a learner. Only the current page is taken from the browser. */
@Injectable()
export class MentorService {
  constructor(
    private readonly services: ServiceClient,
    private readonly catalogue: CatalogueService,
    private readonly courses: CourseService,
  ) {}

  /** The course that a question is about: that of the module on the page, or else the one named. */
  async findCourse(input: ChatInput, context: RequestContext<Actor>, proofs: OwnershipProofs) {
    const moduleId = findModuleName(input.context ?? {}) ?? '';
    const onPage = findVisibleModule(await this.catalogue.get(context), context.actor, moduleId);
    return this.courses.getVisibleCourse(onPage?.courseId ?? input.courseId, context, proofs);
  }

  /** It fails while `progress` is down, as nobody could then tell whether a quiz is open. */
  async gatherFacts(
    { message, context: page }: ChatInput,
    course: CourseWithModules,
    user: Account,
    context: RequestContext<Actor>,
  ): Promise<MentorQuestion> {
    const modules = [...course.modules.values()];
    const place = findPlace(modules, page ?? {});
    const answers = await findOnboardingAnswers(this.services, course, context);
    const summary = await this.services.call('progress.learner-summary', context, {
      ...toPathInput(course, answers),
      moduleId: place?.moduleId,
    });
    const locks = await this.courses.getLocks(course, context);
    const { id, title, description, status, access, extras } = course;
    const names = [user, answers].flatMap((each) => [each?.firstName, each?.lastName]);

    return {
      question: message,
      course: { id, title, description, status, access, extras },
      place,
      modules: modules.map((each) => ({ id: each.id, lockReason: locks.get(each.id) ?? null })),
      learner: {
        ...summary,
        business: answers
          ? {
              businessType: answers.businessType,
              teamSize: answers.teamSize,
              aiExperience: answers.aiExperience,
            }
          : null,
        names: names.filter((name) => typeof name === 'string'),
        firm: answers?.businessName ?? null,
      },
    };
  }
}
