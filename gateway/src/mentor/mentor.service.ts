import type { ChatInput, Consultation, User } from '@academy/contracts';
import { ServiceClient } from '@academy/platform';
import { Injectable } from '@nestjs/common';
import { Course, isLocked } from '../course/course.service';
import { goalTexts, pathOf } from '../progress/learning-path';
import { onboardingAnswers } from '../progress/onboarding-answers';
import type { Asker } from '../routing/context.decorator';
import { placeOf } from './place';

/** Gathers what the mentor may know of a learner. Of the browser's word, only the page is taken. */
@Injectable()
export class Consultations {
  constructor(
    private readonly services: ServiceClient,
    private readonly course: Course,
  ) {}

  /** It fails while `progress` is down, as nobody could then tell whether a quiz is open. */
  async of({ message, context }: ChatInput, user: User, from: Asker): Promise<Consultation> {
    const modules = [...(await this.course.modules(from)).values()];
    const place = placeOf(modules, context ?? {});
    const [situation, answers] = await Promise.all([
      this.services.call('progress.situation', from, { moduleId: place?.moduleId }),
      onboardingAnswers(this.services, from),
    ]);
    const names = [user, answers].flatMap((each) => [each?.firstName, each?.lastName]);

    return {
      question: message,
      place,
      modules: modules.map((each) => ({ id: each.id, locked: isLocked(each, from.actor) })),
      student: {
        ...situation,
        path: pathOf(modules, { ...situation, answers, access: from.actor }),
        goals: goalTexts(answers?.primaryGoals ?? []),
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
