import { Database } from '@academy/platform';
import { Injectable } from '@nestjs/common';
import { AssessmentEntity, type StoredAssessment } from './assessment.entity';

@Injectable()
export class AssessmentRepository {
  constructor(private readonly db: Database) {}

  /** Newest first in each course. */
  async listByLearner(learnerId: string, courseId?: string): Promise<StoredAssessment[]> {
    const rows = await this.db.repository(AssessmentEntity).find({
      where: courseId ? { learnerId, courseId } : { learnerId },
      order: { courseId: 'ASC', number: 'DESC' },
    });
    return rows.map(({ assessment }) => assessment);
  }

  async create(assessment: StoredAssessment): Promise<void> {
    const { learnerId, courseId, number } = assessment;
    await this.db.repository(AssessmentEntity).insert({ learnerId, courseId, number, assessment });
  }
}
