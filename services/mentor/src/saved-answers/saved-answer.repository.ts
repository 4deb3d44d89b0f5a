import type { SavedAnswer } from '@academy/contracts';
import { Database } from '@academy/platform';
import { Injectable } from '@nestjs/common';

const COLUMNS = 'id, course_id as "courseId", module_id as "moduleId", question, answer, version';

@Injectable()
export class SavedAnswerRepository {
  constructor(private readonly db: Database) {}

  async countByCourse(courseId: string): Promise<number> {
    const [row] = await this.db.query<{ count: number }>(
      'select count(*)::integer as count from mentor.saved_answers where course_id = $1',
      [courseId],
    );
    return row?.count ?? 0;
  }

  /** The last one saved comes first. */
  listByCourse(courseId: string): Promise<SavedAnswer[]> {
    return this.db.query(
      `select ${COLUMNS} from mentor.saved_answers where course_id = $1
       order by updated_at desc, id`,
      [courseId],
    );
  }

  async findById(id: string): Promise<SavedAnswer | undefined> {
    const [saved] = await this.db.query<SavedAnswer>(
      `select ${COLUMNS} from mentor.saved_answers where id = $1`,
      [id],
    );
    return saved;
  }

  async save(saved: SavedAnswer, at: Date): Promise<void> {
    const { id, courseId, moduleId, question, answer, version } = saved;
    await this.db.query(
      `insert into mentor.saved_answers (id, course_id, module_id, question, answer, version, updated_at)
       values ($1, $2, $3, $4, $5, $6, $7)
       on conflict (id) do update set
         module_id = $3, question = $4, answer = $5, version = $6, updated_at = $7`,
      [id, courseId, moduleId, question, answer, version, at.toISOString()],
    );
  }

  async deleteByIds(ids: string[]): Promise<void> {
    await this.db.query('delete from mentor.saved_answers where id = any($1)', [ids]);
  }

  async deleteByCourse(courseId: string): Promise<void> {
    await this.db.query('delete from mentor.saved_answers where course_id = $1', [courseId]);
  }
}
