import type { CallRequest } from '@academy/contracts';
import { HandleCall } from '@academy/platform';
import { Controller } from '@nestjs/common';
import { SecondStepService } from './second-step.service';

@Controller()
export class SecondStepController {
  constructor(private readonly secondStep: SecondStepService) {}

  @HandleCall('accounts.second-step')
  describe({ input }: CallRequest<'accounts.second-step'>) {
    return this.secondStep.describe(input.pendingToken);
  }

  @HandleCall('accounts.pass-second-step')
  pass(request: CallRequest<'accounts.pass-second-step'>) {
    return this.secondStep.pass(request.input, request);
  }
}
