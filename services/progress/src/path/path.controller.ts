import type { CallRequest } from '@academy/contracts';
import { HandleCall } from '@academy/platform';
import { Controller } from '@nestjs/common';
import { PathService } from './path.service';

@Controller()
export class PathController {
  constructor(private readonly paths: PathService) {}

  @HandleCall('progress.path-signals')
  getSignals(request: CallRequest<'progress.path-signals'>) {
    return this.paths.getSignals(request);
  }

  @HandleCall('progress.situation')
  getLearnerSummary(request: CallRequest<'progress.situation'>) {
    return this.paths.getLearnerSummary(request.input, request);
  }
}
