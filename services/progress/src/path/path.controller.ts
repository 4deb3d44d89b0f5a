import type { CallRequest } from '@academy/contracts';
import { HandleCall } from '@academy/platform';
import { Controller } from '@nestjs/common';
import { PathService } from './path.service';

@Controller()
export class PathController {
  constructor(private readonly paths: PathService) {}

  @HandleCall('progress.path')
  getPath(request: CallRequest<'progress.path'>) {
    return this.paths.getPath(request.input, request);
  }

  @HandleCall('progress.learner-summary')
  getLearnerSummary(request: CallRequest<'progress.learner-summary'>) {
    return this.paths.getLearnerSummary(request.input, request);
  }
}
