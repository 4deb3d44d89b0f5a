import type { ModelFeedback } from '@academy/contracts';
import { Database } from '@academy/platform';
import { Injectable } from '@nestjs/common';

interface FeedbackKey {
  learnerId: string;
  moduleId: string;
  sectionId: string;
}

/** The model's latest feedback on each exercise. It quotes the learner, so it is in no event. */
@Injectable()
export class FeedbackRepository {
  constructor(private readonly db: Database) {}

  async find({ learnerId, moduleId, sectionId }: FeedbackKey): Promise<ModelFeedback | null> {
    const [row] = await this.db.query<{ feedback: ModelFeedback }>(
      `select feedback from mentor.feedback
       where learner_id = $1 and module_id = $2 and section_id = $3`,
      [learnerId, moduleId, sectionId],
    );
    return row?.feedback ?? null;
  }

  listByLearner(learnerId: string) {
    return this.db.query<Omit<FeedbackKey, 'learnerId'> & { feedback: ModelFeedback }>(
      `select module_id as "moduleId", section_id as "sectionId", feedback from mentor.feedback
       where learner_id = $1 order by module_id, section_id`,
      [learnerId],
    );
  }

  async save(
    { learnerId, moduleId, sectionId }: FeedbackKey,
    feedback: ModelFeedback,
  ): Promise<void> {
    await this.db.query(
      `insert into mentor.feedback (learner_id, module_id, section_id, feedback)
       values ($1, $2, $3, $4)
       on conflict (learner_id, module_id, section_id) do update set feedback = $4`,
      [learnerId, moduleId, sectionId, feedback],
    );
  }

  async deleteByLearner(learnerId: string): Promise<void> {
    await this.db.query('delete from mentor.feedback where learner_id = $1', [learnerId]);
  }
}
