import type { CallRequest } from '@academy/contracts';
import { HandleCall } from '@academy/platform';
import { Controller } from '@nestjs/common';
import { checkTwoStep } from './launch-finding';
import { TwoStepPolicyService } from './two-step-policy.service';

@Controller()
export class TwoStepPolicyController {
  constructor(private readonly policy: TwoStepPolicyService) {}

  @HandleCall('accounts.two-step-policy')
  get() {
    return this.policy.get();
  }

  @HandleCall('accounts.change-two-step-policy')
  change(request: CallRequest<'accounts.change-two-step-policy'>) {
    return this.policy.change(request.input.requiredOfStaff, request);
  }

  @HandleCall('accounts.two-step-launch-findings')
  async getLaunchFindings() {
    return { 'two-step': checkTwoStep(await this.policy.get()) };
  }
}
