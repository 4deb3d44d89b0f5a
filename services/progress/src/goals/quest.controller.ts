import type { CallRequest } from '@academy/contracts';
import { HandleCall } from '@academy/platform';
import { Controller } from '@nestjs/common';
import { QuestService } from './quest.service';

@Controller()
export class QuestController {
  constructor(private readonly quests: QuestService) {}

  @HandleCall('progress.quests')
  list({ actor, input }: CallRequest<'progress.quests'>) {
    return this.quests.list(actor, input);
  }

  @HandleCall('progress.join-quest')
  join(request: CallRequest<'progress.join-quest'>) {
    return this.quests.join(request.input.questId, request);
  }
}
