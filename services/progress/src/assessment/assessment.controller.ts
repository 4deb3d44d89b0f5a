import type { CallRequest } from '@academy/contracts';
import { HandleCall } from '@academy/platform';
import { Controller } from '@nestjs/common';
import { AssessmentService } from './assessment.service';

@Controller()
export class AssessmentController {
  constructor(private readonly assessments: AssessmentService) {}

  @HandleCall('progress.assessment')
  get({ actor, input }: CallRequest<'progress.assessment'>) {
    return this.assessments.get(actor.id, input);
  }

  @HandleCall('progress.assess')
  submit(request: CallRequest<'progress.assess'>) {
    return this.assessments.submit(request.input, request);
  }
}
