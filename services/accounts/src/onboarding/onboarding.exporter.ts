import { MAIN_COURSE_ID, type DataSubject, type Records } from '@academy/contracts';
import { Exporter } from '@academy/event-sourcing';
import { OnboardingRepository } from './onboarding.repository';

@Exporter()
export class OnboardingExporter implements Exporter {
  constructor(private readonly onboarding: OnboardingRepository) {}

  async export({ userId }: DataSubject): Promise<Records> {
    const all = await this.onboarding.listByUser(userId);
    return {
      onboarding: all.find(({ courseId }) => courseId === MAIN_COURSE_ID)?.answers ?? null,
      onboardingInOtherCourses: all.filter(({ courseId }) => courseId !== MAIN_COURSE_ID),
    };
  }
}
