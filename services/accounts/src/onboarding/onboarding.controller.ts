import type { CallRequest } from '@academy/contracts';
import { HandleCall } from '@academy/platform';
import { Controller } from '@nestjs/common';
import { OnboardingService } from './onboarding.service';

@Controller()
export class OnboardingController {
  constructor(private readonly onboarding: OnboardingService) {}

  @HandleCall('accounts.onboarding')
  findOwn({ actor }: CallRequest<'accounts.onboarding'>) {
    return this.onboarding.findByUser(actor.id);
  }

  @HandleCall('accounts.onboarding-of')
  findByUser({ input }: CallRequest<'accounts.onboarding-of'>) {
    return this.onboarding.findByUser(input.userId);
  }

  @HandleCall('accounts.save-onboarding')
  save(request: CallRequest<'accounts.save-onboarding'>) {
    return this.onboarding.save(request.actor.id, request.input, request);
  }

  @HandleCall('accounts.skip-onboarding')
  skip({ actor }: CallRequest<'accounts.skip-onboarding'>) {
    return this.onboarding.skip(actor.id);
  }
}
