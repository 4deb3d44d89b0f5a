import { type CourseRef, type Gap, type PermittedCourses, toCourseIds } from '@academy/contracts';
import { Database } from '@academy/platform';
import { Injectable } from '@nestjs/common';

interface GapRow {
  id: string;
  learnerId: string;
  question: string;
  /** Questions with the same subject are listed as one. */
  subject: string;
}

const IN_COURSES = '($1::text[] is null or course_id = any($1))';

const GROUPED_BY_SUBJECT = `
  select (array_agg(id order by asked_at desc))[1] as id, course_id as "courseId",
    (array_agg(question order by asked_at desc))[1] as question,
    count(*) filter (where is_gap)::int as unanswered,
    count(*) filter (where not is_gap)::int as unhelpful,
    count(distinct gaps.learner_id)::int as learners,
    max(asked_at) as "lastAskedAt"
  from mentor.gaps join mentor.exchanges using (id)
  where ${IN_COURSES} group by course_id, subject
  order by learners desc, count(*) desc, "lastAskedAt" desc, subject, course_id limit $2 offset $3`;

@Injectable()
export class GapRepository {
  constructor(private readonly db: Database) {}

  async findById(id: string): Promise<(GapRow & CourseRef) | undefined> {
    const [gap] = await this.db.query<GapRow & CourseRef>(
      `select id, gaps.learner_id as "learnerId", question, subject, course_id as "courseId"
       from mentor.gaps join mentor.exchanges using (id) where id = $1`,
      [id],
    );
    return gap;
  }

  listGroupedBySubject(courses: PermittedCourses, limit: number, offset: number): Promise<Gap[]> {
    return this.db.query<Gap>(GROUPED_BY_SUBJECT, [toCourseIds(courses), limit, offset]);
  }

  async countSubjects(courses: PermittedCourses): Promise<number> {
    const [row] = await this.db.query<{ total: number }>(
      `select count(distinct (course_id, subject))::int as total
       from mentor.gaps join mentor.exchanges using (id) where ${IN_COURSES}`,
      [toCourseIds(courses)],
    );
    return row?.total ?? 0;
  }

  listByLearner(learnerId: string): Promise<{ askedAt: Date; question: string }[]> {
    return this.db.query(
      `select asked_at as "askedAt", question from mentor.gaps join mentor.exchanges using (id)
       where gaps.learner_id = $1 order by asked_at`,
      [learnerId],
    );
  }

  async create({ id, learnerId, question, subject }: GapRow): Promise<void> {
    await this.db.query(
      `insert into mentor.gaps (id, learner_id, question, subject) values ($1, $2, $3, $4)
       on conflict do nothing`,
      [id, learnerId, question, subject],
    );
  }

  async deleteByIds(ids: string[]): Promise<void> {
    await this.db.query('delete from mentor.gaps where id = any($1)', [ids]);
  }

  async deleteBySubject(subject: string, courseId: string): Promise<void> {
    await this.db.query(
      `delete from mentor.gaps g using mentor.exchanges e
       where g.subject = $1 and e.id = g.id and e.course_id = $2`,
      [subject, courseId],
    );
  }

  async deleteByLearner(learnerId: string): Promise<void> {
    await this.db.query('delete from mentor.gaps where learner_id = $1', [learnerId]);
  }
}
