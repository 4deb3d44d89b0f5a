import {
  type AskerDetails,
  type InputOf,
  type Page,
  type ReceivedQuestion,
  toCourseIds,
} from '@academy/contracts';
import { Database } from '@academy/platform';
import { Injectable } from '@nestjs/common';

export interface StoredQuestion extends ReceivedQuestion {
  messageId: string;
  asker: AskerDetails;
  repliesRead: number;
}

const QUESTIONS = `
  select id, message_id as "messageId", learner_id as "learnerId", course_id as "courseId",
    question, place, asker, replies, replies_read as "repliesRead",
    to_char(asked_at at time zone 'UTC', 'YYYY-MM-DD"T"HH24:MI:SS.MS"Z"') as "askedAt"
  from mentor.staff_questions`;

const IS_WAITING = "replies = '[]'";
const IN_COURSES = '($1::text[] is null or course_id = any($1))';

@Injectable()
export class StaffQuestionRepository {
  constructor(private readonly db: Database) {}

  async findById(id: string): Promise<StoredQuestion | undefined> {
    const [question] = await this.db.query<StoredQuestion>(`${QUESTIONS} where id = $1`, [id]);
    return question;
  }

  /** Oldest first. Without a course, those of all. */
  listByLearner(learnerId: string, courseId?: string): Promise<StoredQuestion[]> {
    return this.db.query(`${QUESTIONS} where ${IN_COURSES} and learner_id = $2 order by position`, [
      courseId ? [courseId] : null,
      learnerId,
    ]);
  }

  async listInbox(query: InputOf<'mentor.list-inbox'>): Promise<Page<StoredQuestion>> {
    const { status, permitted, limit, offset } = query;
    const isWaiting = status === 'waiting';
    const filter = `where ${IN_COURSES} and ${isWaiting ? '' : 'not'} ${IS_WAITING}`;
    const order = isWaiting ? 'position' : "replies->-1->>'at' desc, position desc";

    const items = await this.db.query<StoredQuestion>(
      `${QUESTIONS} ${filter} order by ${order} limit $2 offset $3`,
      [toCourseIds(permitted), limit, offset],
    );
    const [count] = await this.db.query<{ total: number }>(
      `select count(*)::int as total from mentor.staff_questions ${filter}`,
      [toCourseIds(permitted)],
    );
    return { items, total: count?.total ?? 0 };
  }

  /** Whoever adds or removes a waiting question takes this after the learner's lock. */
  lockInbox(courseId: string): Promise<void> {
    return this.db.lock(`inbox of ${courseId}`);
  }

  async hasWaiting(courseId: string): Promise<boolean> {
    const rows = await this.db.query(
      `select from mentor.staff_questions where course_id = $1 and ${IS_WAITING} limit 1`,
      [courseId],
    );
    return rows.length > 0;
  }

  async create(stored: StoredQuestion): Promise<void> {
    const { id, messageId, learnerId, courseId, question, place, asker, askedAt } = stored;
    await this.db.query(
      `insert into mentor.staff_questions
         (id, message_id, learner_id, course_id, question, place, asker, asked_at)
       values ($1, $2, $3, $4, $5, $6, $7, $8)`,
      [id, messageId, learnerId, courseId, question, place, asker, askedAt],
    );
  }

  async addReply(id: string, reply: StoredQuestion['replies'][number]): Promise<void> {
    await this.db.query(
      'update mentor.staff_questions set replies = replies || $2::jsonb where id = $1',
      [id, reply],
    );
  }

  /** Says whether the learner has such a question. */
  async markRead(id: string, learnerId: string, count: number): Promise<boolean> {
    const rows = await this.db.query(
      `update mentor.staff_questions
       set replies_read = greatest(replies_read, least($3, jsonb_array_length(replies)))
       where id = $1 and learner_id = $2 returning id`,
      [id, learnerId, count],
    );
    return rows.length > 0;
  }

  /** Returns how many there were. */
  async deleteByIds(ids: string[]): Promise<number> {
    const rows = await this.db.query(
      'delete from mentor.staff_questions where id = any($1) returning id',
      [ids],
    );
    return rows.length;
  }

  async deleteByLearner(learnerId: string): Promise<void> {
    await this.db.query('delete from mentor.staff_questions where learner_id = $1', [learnerId]);
  }

  async deleteByCourse(courseId: string): Promise<void> {
    await this.db.query('delete from mentor.staff_questions where course_id = $1', [courseId]);
  }
}
