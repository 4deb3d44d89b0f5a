import { HandleCall, Settings } from '@academy/platform';
import { Controller } from '@nestjs/common';
import { CourseIndexService } from '../course/course-index.service';
import { EmbeddingModelService } from '../embeddings/embedding-model.service';
import { checkModel } from './launch-findings';
import { ModelFailureRepository } from './model-failure.repository';

@Controller()
export class ModelStatusController {
  constructor(
    private readonly failures: ModelFailureRepository,
    private readonly embeddingModel: EmbeddingModelService,
    private readonly courseIndexes: CourseIndexService,
    private readonly settings: Settings,
  ) {}

  @HandleCall('mentor.model-status')
  async getStatus() {
    return {
      model: this.settings.LLM_MODEL ?? null,
      failures: await this.failures.listRecent(),
      embeddings: {
        ...this.embeddingModel.status,
        waitingCourses: await this.courseIndexes.countWaiting(),
      },
    };
  }

  @HandleCall('mentor.launch-findings')
  getLaunchFindings() {
    return Promise.resolve({ model: checkModel(this.settings.LLM_MODEL) });
  }
}
