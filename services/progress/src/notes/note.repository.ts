import type { Note } from '@academy/contracts';
import { Database } from '@academy/platform';
import { Injectable } from '@nestjs/common';

const COLUMNS = `
  id, course_id as "courseId", module_id as "moduleId", section_id as "sectionId",
  highlight, text, version,
  to_char(created_at at time zone 'UTC', 'YYYY-MM-DD"T"HH24:MI:SS.MS"Z"') as "createdAt"`;

/** Each method that takes a learner's id reaches only that learner's notes. */
@Injectable()
export class NoteRepository {
  constructor(private readonly db: Database) {}

  listByLearner(learnerId: string, moduleId?: string): Promise<Note[]> {
    return this.db.query<Note>(
      `select ${COLUMNS} from progress.notes
       where learner_id = $1 and ($2::text is null or module_id = $2) order by created_at, id`,
      [learnerId, moduleId],
    );
  }

  async countByLearner(learnerId: string): Promise<number> {
    const [row] = await this.db.query<{ count: number }>(
      'select count(*)::int as count from progress.notes where learner_id = $1',
      [learnerId],
    );
    return row?.count ?? 0;
  }

  async find(learnerId: string, id: string): Promise<Note | undefined> {
    const [note] = await this.db.query<Note>(
      `select ${COLUMNS} from progress.notes where learner_id = $1 and id = $2`,
      [learnerId, id],
    );
    return note;
  }

  async findSame(
    learnerId: string,
    {
      moduleId,
      sectionId,
      highlight,
      text,
    }: Pick<Note, 'moduleId' | 'sectionId' | 'highlight' | 'text'>,
  ): Promise<Note | undefined> {
    const [note] = await this.db.query<Note>(
      `select ${COLUMNS} from progress.notes
       where learner_id = $1 and module_id = $2 and section_id = $3
         and highlight is not distinct from $4::jsonb and text = $5`,
      [learnerId, moduleId, sectionId, highlight, text],
    );
    return note;
  }

  async save(learnerId: string, note: Note): Promise<void> {
    const { id, courseId, moduleId, sectionId, highlight, text, version, createdAt } = note;
    await this.db.query(
      `insert into progress.notes
         (id, learner_id, course_id, module_id, section_id, highlight, text, version, created_at)
       values ($1, $2, $3, $4, $5, $6, $7, $8, $9)
       on conflict (id) do update set text = $7, version = $8`,
      [id, learnerId, courseId, moduleId, sectionId, highlight, text, version, createdAt],
    );
  }

  /** Returns how many there were. */
  async deleteByIds(ids: string[]): Promise<number> {
    const rows = await this.db.query('delete from progress.notes where id = any($1) returning id', [
      ids,
    ]);
    return rows.length;
  }

  async deleteByLearner(learnerId: string): Promise<void> {
    await this.db.query('delete from progress.notes where learner_id = $1', [learnerId]);
  }
}
