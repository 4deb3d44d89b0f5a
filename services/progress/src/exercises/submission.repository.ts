import { type HandedInWork, type InputOf, type Page, toCourseIds } from '@academy/contracts';
import { Database } from '@academy/platform';
import { Injectable } from '@nestjs/common';

export interface StoredSubmission extends HandedInWork {
  workVersion: number;
  /** The learner's, by which a pass is dated. */
  timeZone: string;
}

/** A module that has moved takes its submissions to the staff of its new course. */
const SUBMISSIONS = `
  select s.id, s.learner_id as "learnerId", s.module_id as "moduleId", s.section_id as "sectionId",
    coalesce(m.course_id, s.course_id) as "courseId", s.status, s.attempt, s.exercise, s.answers,
    s.attachment, s.feedback, s.work_version as "workVersion", s.time_zone as "timeZone",
    to_char(s.submitted_at at time zone 'UTC', 'YYYY-MM-DD"T"HH24:MI:SS.MS"Z"') as "submittedAt"`;

const WITH_COURSE = `
  from progress.submissions s
  left join progress.course_modules m on m.module_id = s.module_id and m.status <> 'moved'`;

const IN_QUEUE = `${WITH_COURSE}
  where s.status = $1 and ($2::text[] is null or coalesce(m.course_id, s.course_id) = any($2))`;

/** A copy of the work as it was handed in. Staff read only this table. */
@Injectable()
export class SubmissionRepository {
  constructor(private readonly db: Database) {}

  async findById(id: string): Promise<StoredSubmission | undefined> {
    const [submission] = await this.db.query<StoredSubmission>(
      `${SUBMISSIONS} ${WITH_COURSE} where s.id = $1`,
      [id],
    );
    return submission;
  }

  listByLearner(learnerId: string): Promise<StoredSubmission[]> {
    return this.db.query<StoredSubmission>(
      `${SUBMISSIONS} ${WITH_COURSE} where s.learner_id = $1 order by s.position`,
      [learnerId],
    );
  }

  async list(query: InputOf<'progress.list-submissions'>): Promise<Page<StoredSubmission>> {
    const { status, permitted, limit, offset } = query;
    const filter = [status, toCourseIds(permitted)];
    const order = status === 'submitted' ? 'asc' : 'desc';
    const items = await this.db.query<StoredSubmission>(
      `${SUBMISSIONS} ${IN_QUEUE}
       order by s.submitted_at ${order}, s.position ${order} limit $3 offset $4`,
      [...filter, limit, offset],
    );
    const [count] = await this.db.query<{ total: number }>(
      `select count(*)::int as total ${IN_QUEUE}`,
      filter,
    );
    return { items, total: count?.total ?? 0 };
  }

  async save(submission: StoredSubmission): Promise<void> {
    await this.db.query(
      `insert into progress.submissions (
         id, learner_id, module_id, section_id, course_id, status, attempt, work_version,
         exercise, answers, attachment, feedback, time_zone, submitted_at
       )
       values ($1, $2, $3, $4, $5, $6, $7, $8, $9, $10, $11, $12, $13, $14)
       on conflict (id) do update set
         course_id = $5, status = $6, attempt = $7, work_version = $8, exercise = $9,
         answers = $10, attachment = $11, feedback = $12, time_zone = $13, submitted_at = $14`,
      [
        submission.id,
        submission.learnerId,
        submission.moduleId,
        submission.sectionId,
        submission.courseId,
        submission.status,
        submission.attempt,
        submission.workVersion,
        submission.exercise,
        submission.answers,
        submission.attachment,
        JSON.stringify(submission.feedback),
        submission.timeZone,
        submission.submittedAt,
      ],
    );
  }

  async deleteByLearner(learnerId: string): Promise<void> {
    await this.db.query('delete from progress.submissions where learner_id = $1', [learnerId]);
  }
}
