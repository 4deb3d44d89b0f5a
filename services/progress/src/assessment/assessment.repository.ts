import { Database } from '@academy/platform';
import { Injectable } from '@nestjs/common';
import { AssessmentEntity, type StoredAssessment } from './assessment.entity';

@Injectable()
export class AssessmentRepository {
  constructor(private readonly db: Database) {}

  /** Newest first, so the baseline is last. */
  async listByLearner(learnerId: string): Promise<StoredAssessment[]> {
    const rows = await this.db
      .repository(AssessmentEntity)
      .find({ where: { learnerId }, order: { number: 'DESC' } });
    return rows.map(({ assessment }) => assessment);
  }

  async create(assessment: StoredAssessment): Promise<void> {
    const { learnerId, number } = assessment;
    await this.db.repository(AssessmentEntity).insert({ learnerId, number, assessment });
  }
}
