import type { CallRequest } from '@academy/contracts';
import { HandleCall } from '@academy/platform';
import { Controller } from '@nestjs/common';
import { TwoStepService } from './two-step.service';

@Controller()
export class TwoStepController {
  constructor(private readonly twoStep: TwoStepService) {}

  @HandleCall('accounts.two-step-status')
  getStatus({ actor }: CallRequest<'accounts.two-step-status'>) {
    return this.twoStep.getStatus(actor.id);
  }

  @HandleCall('accounts.remove-factor')
  removeFactor(request: CallRequest<'accounts.remove-factor'>) {
    return this.twoStep.removeFactor(request.input, request);
  }

  @HandleCall('accounts.renew-recovery-codes')
  renewRecoveryCodes(request: CallRequest<'accounts.renew-recovery-codes'>) {
    return this.twoStep.renewRecoveryCodes(request.input, request);
  }

  @HandleCall('accounts.reset-two-step')
  async reset(request: CallRequest<'accounts.reset-two-step'>) {
    await this.twoStep.reset(request.input.userId, request);
  }
}
