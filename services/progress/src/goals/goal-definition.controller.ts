import type { CallRequest } from '@academy/contracts';
import { HandleCall } from '@academy/platform';
import { Controller } from '@nestjs/common';
import { GoalDefinitionService } from './goal-definition.service';

/** The editors of quests and challenges, for admins. */
@Controller()
export class GoalDefinitionController {
  constructor(private readonly definitions: GoalDefinitionService) {}

  @HandleCall('progress.list-quests')
  listQuests({ actor }: CallRequest<'progress.list-quests'>) {
    return this.definitions.listQuests(actor);
  }

  @HandleCall('progress.save-quest')
  saveQuest(request: CallRequest<'progress.save-quest'>) {
    return this.definitions.saveQuest(request.input, request);
  }

  @HandleCall('progress.retire-quest')
  setQuestRetired(request: CallRequest<'progress.retire-quest'>) {
    return this.definitions.setQuestRetired(request.input.id, request.input.retired, request);
  }

  @HandleCall('progress.list-challenges')
  listChallenges() {
    return this.definitions.listChallenges();
  }

  @HandleCall('progress.save-challenge')
  saveChallenge(request: CallRequest<'progress.save-challenge'>) {
    return this.definitions.saveChallenge(request.input, request);
  }

  @HandleCall('progress.retire-challenge')
  setChallengeRetired(request: CallRequest<'progress.retire-challenge'>) {
    return this.definitions.setChallengeRetired(request.input.id, request.input.retired, request);
  }
}
