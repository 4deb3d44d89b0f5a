import type { CallRequest } from '@academy/contracts';
import { HandleCall } from '@academy/platform';
import { Controller } from '@nestjs/common';
import { StatsService } from './stats.service';

@Controller()
export class StatsController {
  constructor(private readonly stats: StatsService) {}

  @HandleCall('progress.stats')
  get({ actor, input }: CallRequest<'progress.stats'>) {
    return this.stats.get(actor, input.courseId);
  }
}
