import type { CourseRecords, StoredCertificate } from '@academy/contracts';
import { Database } from '@academy/platform';
import { Injectable } from '@nestjs/common';
import { PROGRESS_COLUMNS } from '../learning/learning.repository';

@Injectable()
export class CourseLearnerRepository {
  constructor(private readonly db: Database) {}

  async listStarterIds(moduleIds: string[]): Promise<string[]> {
    const rows = await this.db.query<{ id: string }>(
      'select distinct learner_id as id from progress.module_progress where module_id = any($1)',
      [moduleIds],
    );
    return rows.map(({ id }) => id);
  }

  listWork(learnerIds: string[], moduleIds: string[]): Promise<CourseRecords['work']> {
    return this.db.query(
      `select learner_id as "learnerId", ${PROGRESS_COLUMNS} from progress.module_progress
       where learner_id = any($1) and module_id = any($2)`,
      [learnerIds, moduleIds],
    );
  }

  async listCertificates(learnerIds: string[], courseId: string): Promise<StoredCertificate[]> {
    const rows = await this.db.query<{ certificate: StoredCertificate }>(
      'select certificate from progress.certificates where learner_id = any($1) and course_id = $2',
      [learnerIds, courseId],
    );
    return rows.map(({ certificate }) => certificate);
  }
}
