import type { CallRequest } from '@academy/contracts';
import { HandleCall } from '@academy/platform';
import { Controller } from '@nestjs/common';
import { ChallengeService } from './challenge.service';

@Controller()
export class ChallengeController {
  constructor(private readonly challenges: ChallengeService) {}

  @HandleCall('progress.challenges')
  list({ actor, input }: CallRequest<'progress.challenges'>) {
    return this.challenges.list(actor, input);
  }

  @HandleCall('progress.start-challenge')
  start(request: CallRequest<'progress.start-challenge'>) {
    return this.challenges.start(request.input, request);
  }
}
