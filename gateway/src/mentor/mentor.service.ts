import {
  type Actor,
  type ChatInput,
  type MentorQuestion,
  PENDING_COURSE,
  type RequestContext,
  type User,
} from '@academy/contracts';
import { ServiceClient } from '@academy/platform';
import { Injectable } from '@nestjs/common';
import { CatalogueService } from '../catalogue/catalogue.service';
import { isLocked } from '../course/course.service';
import { findOnboardingAnswers, toPathInput } from '../progress/path-input';
import { findPlace } from './place';

/** Gathers what the mentor may know of a learner. Only the current page is taken from the browser. */
@Injectable()
export class MentorService {
  constructor(
    private readonly services: ServiceClient,
    private readonly catalogue: CatalogueService,
  ) {}

  /** It fails while `progress` is down, as nobody could then tell whether a quiz is open. */
  async gatherFacts(
    { message, context: page }: ChatInput,
    user: User,
    context: RequestContext<Actor>,
  ): Promise<MentorQuestion> {
    const course = await this.catalogue.getCourse(PENDING_COURSE.id, context);
    const modules = [...course.modules.values()];
    const place = findPlace(modules, page ?? {});
    const answers = await findOnboardingAnswers(this.services, course, context);
    const summary = await this.services.call('progress.learner-summary', context, {
      ...toPathInput(course, answers),
      moduleId: place?.moduleId,
    });
    const names = [user, answers].flatMap((each) => [each?.firstName, each?.lastName]);

    return {
      question: message,
      place,
      modules: modules.map((each) => ({
        id: each.id,
        locked: isLocked(context.actor, PENDING_COURSE, each),
      })),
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
