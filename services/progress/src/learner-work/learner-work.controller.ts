import type { CallRequest, LearnerWork } from '@academy/contracts';
import { HandleCall } from '@academy/platform';
import { Controller } from '@nestjs/common';
import { CertificateService } from '../certificates/certificate.service';
import { LearningService } from '../learning/learning.service';

@Controller()
export class LearnerWorkController {
  constructor(
    private readonly learning: LearningService,
    private readonly certificates: CertificateService,
  ) {}

  @HandleCall('progress.learner-work')
  async get({ actor }: CallRequest<'progress.learner-work'>): Promise<LearnerWork> {
    return {
      modules: await this.learning.listByLearner(actor.id),
      certificateIds: await this.certificates.getValidIds(actor.id),
    };
  }
}
