import type { QuestionCount } from '@academy/contracts';
import { Database } from '@academy/platform';
import { Injectable } from '@nestjs/common';

/** The option of a question with one right answer. For the other types, whether the answer is right. */
type Mark = number | boolean;

/** A question that was left unanswered is missed, as it is for the score. */
const COUNT = `
  insert into admin.question_counts as known (day, module_id, question_id, asked, missed)
  select $2, $3, question.key, 1, (answers->question.key is distinct from question.value)::int
  from admin.attempts, jsonb_each(answer_key) as question where id = $1
  on conflict (day, module_id, question_id)
  do update set asked = known.asked + 1, missed = known.missed + excluded.missed`;

/** A share of fewer than five answers says little, so those come last. */
const MISSED = `
  select module_id as "moduleId", question_id as "questionId",
    sum(asked)::int as asked, sum(missed)::int as missed
  from admin.question_counts where day >= $1 and module_id = any($2)
  group by 1, 2 having sum(missed) > 0
  order by sum(asked) >= 5 desc, sum(missed)::float8 / sum(asked) desc, 3 desc, 1, 2 limit 100`;

@Injectable()
export class QuestionRepository {
  constructor(private readonly db: Database) {}

  /** `answerKey` has the mark of a right answer, by the question's id. */
  async createAttempt(attemptId: string, answerKey: Record<string, Mark>): Promise<void> {
    await this.db.query('insert into admin.attempts (id, answer_key) values ($1, $2)', [
      attemptId,
      answerKey,
    ]);
  }

  async saveAnswer(attemptId: string, questionId: string, mark: Mark): Promise<void> {
    await this.db.query('update admin.attempts set answers = answers || $2 where id = $1', [
      attemptId,
      { [questionId]: mark },
    ]);
  }

  async countAttempt(attemptId: string, moduleId: string, day: string): Promise<void> {
    await this.db.query(COUNT, [attemptId, day, moduleId]);
  }

  listMostMissed(firstDay: string, moduleIds: string[]): Promise<QuestionCount[]> {
    return this.db.query(MISSED, [firstDay, moduleIds]);
  }
}
