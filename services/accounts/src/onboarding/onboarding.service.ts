import type { Onboarding, OnboardingAnswers, RequestContext } from '@academy/contracts';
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

  findByUser(userId: string): Promise<Onboarding> {
    return this.onboarding.findByUser(userId);
  }

  save(userId: string, answers: OnboardingAnswers, context: RequestContext): Promise<Onboarding> {
    return this.db.transaction(async () => {
      await this.accounts.execute({ type: 'answer-onboarding', userId }, context);
      await this.onboarding.save(userId, answers);
      return answers;
    });
  }

  async skip(userId: string): Promise<Onboarding> {
    await this.onboarding.markSkipped(userId);
    return this.onboarding.findByUser(userId);
  }
}
