import type { CallRequest } from '@academy/contracts';
import { HandleCall } from '@academy/platform';
import { Controller } from '@nestjs/common';
import { OnboardingService } from './onboarding.service';

@Controller()
export class OnboardingController {
  constructor(private readonly onboarding: OnboardingService) {}

  @HandleCall('accounts.onboarding')
  findOwn({ actor, input }: CallRequest<'accounts.onboarding'>) {
    return this.onboarding.find(actor.id, input.courseId);
  }

  @HandleCall('accounts.onboardings-of')
  listByUser({ input }: CallRequest<'accounts.onboardings-of'>) {
    return this.onboarding.listByUser(input.userId);
  }

  @HandleCall('accounts.save-onboarding')
  save(request: CallRequest<'accounts.save-onboarding'>) {
    return this.onboarding.save(request.actor.id, request.input, request);
  }

  @HandleCall('accounts.skip-onboarding')
  skip({ actor, input }: CallRequest<'accounts.skip-onboarding'>) {
    return this.onboarding.skip(actor.id, input.courseId);
  }
}
