import type { DataSubject } from '@academy/contracts';
import { Exporter } from '@academy/event-sourcing';
import { AssessmentRepository } from './assessment.repository';

@Exporter()
export class AssessmentExporter implements Exporter {
  constructor(private readonly repository: AssessmentRepository) {}

  async export({ userId }: DataSubject) {
    return { assessments: await this.repository.listByLearner(userId) };
  }
}
