import type { CallRequest } from '@academy/contracts';
import { HandleCall } from '@academy/platform';
import { Controller } from '@nestjs/common';
import { XpService } from './xp.service';

@Controller()
export class XpController {
  constructor(private readonly xp: XpService) {}

  @HandleCall('progress.level')
  getUserLevel({ actor }: CallRequest<'progress.level'>) {
    return this.xp.getUserLevel(actor);
  }

  @HandleCall('progress.level-of')
  getXpAndLevel({ input }: CallRequest<'progress.level-of'>) {
    return this.xp.getXpAndLevel(input.learnerId);
  }

  @HandleCall('progress.xp-history')
  getHistory({ actor, input }: CallRequest<'progress.xp-history'>) {
    return this.xp.getHistory(actor.id, input);
  }

  @HandleCall('progress.buy-freeze')
  buyFreeze(request: CallRequest<'progress.buy-freeze'>) {
    return this.xp.buyFreeze(request);
  }
}
