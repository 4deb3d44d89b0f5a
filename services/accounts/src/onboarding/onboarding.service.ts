import type {
  Onboarding,
  OnboardingAnswers,
  OnboardingInCourse,
  RequestContext,
} from '@academy/contracts';
import { Database } from '@academy/platform';
import { Injectable } from '@nestjs/common';
import { AccountService } from '../account/account.service';
import { OnboardingRepository } from './onboarding.repository';

@Injectable()
export class OnboardingService {
  constructor(
    private readonly db: Database,
    private readonly accounts: AccountService,
    private readonly onboarding: OnboardingRepository,
  ) {}

  find(userId: string, courseId: string): Promise<Onboarding> {
    return this.onboarding.find(userId, courseId);
  }

  listByUser(userId: string): Promise<OnboardingInCourse[]> {
    return this.onboarding.listByUser(userId);
  }

  save(
    userId: string,
    { courseId, ...answers }: OnboardingAnswers,
    context: RequestContext,
  ): Promise<Onboarding> {
    return this.db.transaction(async () => {
      await this.accounts.execute({ type: 'answer-onboarding', userId }, context);
      await this.onboarding.save(userId, courseId, answers);
      return answers;
    });
  }

  async skip(userId: string, courseId: string): Promise<Onboarding> {
    await this.onboarding.markSkipped(userId, courseId);
    return this.onboarding.find(userId, courseId);
  }
}
