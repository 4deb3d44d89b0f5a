import type { QuestionAnswer } from '@academy/contracts';
import { Database } from '@academy/platform';
import { Injectable } from '@nestjs/common';

interface AttemptKey {
  learnerId: string;
  attemptId: string;
}

/** What a learner types may be about anyone, so it is a row that can be erased, and in no event. */
@Injectable()
export class TypedAnswerRepository {
  constructor(private readonly db: Database) {}

  /** By question id. */
  async findByAttempt({ learnerId, attemptId }: AttemptKey): Promise<Map<string, QuestionAnswer>> {
    const rows = await this.db.query<{ questionId: string; answer: QuestionAnswer }>(
      `select question_id as "questionId", answer from progress.typed_answers
       where learner_id = $1 and attempt_id = $2`,
      [learnerId, attemptId],
    );
    return new Map(rows.map(({ questionId, answer }) => [questionId, answer]));
  }

  async save({ learnerId, attemptId }: AttemptKey, questionId: string, answer: QuestionAnswer) {
    await this.db.query(
      `insert into progress.typed_answers (learner_id, attempt_id, question_id, answer)
       values ($1, $2, $3, $4::text::jsonb)
       on conflict (learner_id, attempt_id, question_id) do update set answer = excluded.answer`,
      [learnerId, attemptId, questionId, JSON.stringify(answer)],
    );
  }

  async delete({ learnerId, attemptId }: AttemptKey, questionId: string): Promise<void> {
    await this.db.query(
      `delete from progress.typed_answers
       where learner_id = $1 and attempt_id = $2 and question_id = $3`,
      [learnerId, attemptId, questionId],
    );
  }

  async deleteByLearner(learnerId: string): Promise<void> {
    await this.db.query('delete from progress.typed_answers where learner_id = $1', [learnerId]);
  }
}
