import { Database } from '@academy/platform';
import { Injectable } from '@nestjs/common';

export interface SavedAnswer {
  id: string;
  courseId: string;
  /** The module whose access rule guards it. Null means everyone who has the whole course. */
  moduleId: string | null;
  question: string;
  /** Markdown. */
  answer: string;
  /** Raised at each edit. */
  version: number;
}

const COLUMNS = 'id, course_id as "courseId", module_id as "moduleId", question, answer, version';

@Injectable()
export class SavedAnswerRepository {
  constructor(private readonly db: Database) {}

  listVersions(courseId: string): Promise<{ id: string; version: number }[]> {
    return this.db.query(
      'select id, version from mentor.saved_answers where course_id = $1 order by id',
      [courseId],
    );
  }

  listByCourse(courseId: string): Promise<SavedAnswer[]> {
    return this.db.query(
      `select ${COLUMNS} from mentor.saved_answers where course_id = $1 order by id`,
      [courseId],
    );
  }
}
