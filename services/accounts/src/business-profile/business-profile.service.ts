import {
  type BusinessProfile,
  type BusinessProfileChange,
  MAIN_COURSE_ID,
} from '@academy/contracts';
import { Injectable } from '@nestjs/common';
import { OnboardingRepository } from '../onboarding/onboarding.repository';
import { BusinessProfileRepository } from './business-profile.repository';
import { fromOnboarding } from './from-onboarding';

@Injectable()
export class BusinessProfileService {
  constructor(
    private readonly repository: BusinessProfileRepository,
    private readonly onboarding: OnboardingRepository,
  ) {}

  async get(userId: string): Promise<BusinessProfile> {
    const answered = (await this.onboarding.listByUser(userId)).flatMap(({ courseId, answers }) =>
      'skipped' in answers ? [] : [{ courseId, answers }],
    );
    const start = answered.find(({ courseId }) => courseId === MAIN_COURSE_ID) ?? answered[0];
    return { ...fromOnboarding(start?.answers), ...(await this.repository.find(userId)) };
  }

  async change(userId: string, change: BusinessProfileChange): Promise<BusinessProfile> {
    await this.repository.merge(userId, change);
    return this.get(userId);
  }
}
