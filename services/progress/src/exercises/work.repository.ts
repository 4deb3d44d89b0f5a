import type { Answers, Attachment, WorkForm } from '@academy/contracts';
import { Database } from '@academy/platform';
import { Injectable } from '@nestjs/common';

export interface WorkKey {
  learnerId: string;
  moduleId: string;
  sectionId: string;
}

export interface StoredWork extends WorkKey {
  id: string;
  courseId: string;
  /** As the exercise stood at the last save. */
  form: WorkForm;
  answers: Answers;
  attachment: Attachment | null;
  checked: string[];
  version: number;
  /** The learner has finished it by themselves. What staff say is in its submission. */
  isCompleted: boolean;
  metricId: string | null;
  updatedAt: Date;
}

const COLUMNS = `
  id, learner_id as "learnerId", module_id as "moduleId", section_id as "sectionId",
  course_id as "courseId", form, answers, attachment, checked, version,
  is_completed as "isCompleted", metric_id as "metricId", updated_at as "updatedAt"`;

/** A learner's answers are their own words and figures, so they are rows and in no event. */
@Injectable()
export class WorkRepository {
  constructor(private readonly db: Database) {}

  async find({ learnerId, moduleId, sectionId }: WorkKey): Promise<StoredWork | undefined> {
    const [work] = await this.db.query<StoredWork>(
      `select ${COLUMNS} from progress.work
       where learner_id = $1 and module_id = $2 and section_id = $3`,
      [learnerId, moduleId, sectionId],
    );
    return work;
  }

  listByLearner(learnerId: string): Promise<StoredWork[]> {
    return this.db.query<StoredWork>(
      `select ${COLUMNS} from progress.work where learner_id = $1 order by module_id, section_id`,
      [learnerId],
    );
  }

  async save(work: StoredWork): Promise<void> {
    await this.db.query(
      `insert into progress.work (
         id, learner_id, module_id, section_id, course_id, form, answers, attachment, checked,
         version, is_completed, metric_id, updated_at
       )
       values ($1, $2, $3, $4, $5, $6, $7, $8, $9, $10, $11, $12, $13)
       on conflict (id) do update set
         course_id = $5, form = $6, answers = $7, attachment = $8, checked = $9,
         version = $10, is_completed = $11, metric_id = $12, updated_at = $13`,
      [
        work.id,
        work.learnerId,
        work.moduleId,
        work.sectionId,
        work.courseId,
        work.form,
        work.answers,
        work.attachment,
        JSON.stringify(work.checked),
        work.version,
        work.isCompleted,
        work.metricId,
        work.updatedAt,
      ],
    );
  }

  async deleteByLearner(learnerId: string): Promise<void> {
    await this.db.query('delete from progress.work where learner_id = $1', [learnerId]);
  }
}
