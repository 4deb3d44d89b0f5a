import type { CallRequest } from '@academy/contracts';
import { HandleCall } from '@academy/platform';
import { Controller } from '@nestjs/common';
import { AttemptLimitService } from './attempt-limit.service';

@Controller()
export class AttemptLimitController {
  constructor(private readonly limits: AttemptLimitService) {}

  @HandleCall('progress.count-attempts')
  list(request: CallRequest<'progress.count-attempts'>) {
    return this.limits.listTried(request.input);
  }

  @HandleCall('progress.allow-attempt')
  allow(request: CallRequest<'progress.allow-attempt'>) {
    return this.limits.allowAnother(request.input, request);
  }
}
