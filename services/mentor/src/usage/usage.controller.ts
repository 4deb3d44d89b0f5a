import type { CallRequest } from '@academy/contracts';
import { HandleCall } from '@academy/platform';
import { Controller } from '@nestjs/common';
import { UsageService } from './usage.service';

@Controller()
export class UsageController {
  constructor(private readonly usage: UsageService) {}

  @HandleCall('mentor.usage')
  getReport({ input }: CallRequest<'mentor.usage'>) {
    return this.usage.getReport(input.days, input.permitted);
  }
}
