import type { CallRequest } from '@academy/contracts';
import { HandleCall } from '@academy/platform';
import { Controller } from '@nestjs/common';
import { AnalyticsService } from './analytics.service';

@Controller()
export class AnalyticsController {
  constructor(private readonly analytics: AnalyticsService) {}

  @HandleCall('progress.analytics')
  get({ actor, input }: CallRequest<'progress.analytics'>) {
    return this.analytics.get(actor, input);
  }
}
