import { HandleCall, Settings } from '@academy/platform';
import { Controller } from '@nestjs/common';
import { ModelFailuresRepository } from './model-failure.repository';

@Controller()
export class ModelStatusController {
  constructor(
    private readonly failures: ModelFailuresRepository,
    private readonly settings: Settings,
  ) {}

  @HandleCall('mentor.model-status')
  async status() {
    return { model: this.settings.LLM_MODEL ?? null, failures: await this.failures.latest() };
  }
}
