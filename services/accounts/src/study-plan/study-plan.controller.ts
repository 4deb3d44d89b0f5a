import type { CallRequest } from '@academy/contracts';
import { HandleCall } from '@academy/platform';
import { Controller } from '@nestjs/common';
import { StudyPlanService } from './study-plan.service';

@Controller()
export class StudyPlanController {
  constructor(private readonly plans: StudyPlanService) {}

  @HandleCall('accounts.study-plan')
  get({ actor }: CallRequest<'accounts.study-plan'>) {
    return this.plans.getByUser(actor.id);
  }

  @HandleCall('accounts.change-study-plan')
  change({ actor, input }: CallRequest<'accounts.change-study-plan'>) {
    return this.plans.change(actor.id, input);
  }

  @HandleCall('accounts.unsubscribe')
  unsubscribe({ input }: CallRequest<'accounts.unsubscribe'>) {
    return this.plans.unsubscribe(input.token);
  }
}
