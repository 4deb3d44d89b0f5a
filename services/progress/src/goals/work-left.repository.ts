import type { CourseRef } from '@academy/contracts';
import { Database } from '@academy/platform';
import { Injectable } from '@nestjs/common';

/** What is left of a course's previews, or of its other modules. */
export interface WorkCount extends CourseRef {
  preview: boolean;
  sections: number;
  quizzes: number;
  modules: number;
  /** Passed or not. */
  hasQuiz: boolean;
}

const LEFT_TO_LEARNER = `
  with done as (
    select module_id, section_ids as done_ids, quiz_passed, completed
    from progress.module_progress where learner_id = $1
  )
  select course_id as "courseId", preview,
    sum(jsonb_array_length(case when done_ids is null then section_ids
      else section_ids - array(select jsonb_array_elements_text(done_ids)) end))::int as sections,
    count(*) filter (where has_quiz and quiz_passed is not true)::int as quizzes,
    count(*) filter (where completed is not true)::int as modules,
    bool_or(has_quiz) as "hasQuiz"
  from progress.course_modules left join done using (module_id)
  where status = 'published' and course_id = any($2::text[] || array(
    select distinct course_id from done join progress.course_modules using (module_id)
    where status = 'published'))
  group by course_id, preview`;

const IN_ALL_COURSES = `
  select course_id as "courseId", preview, sum(jsonb_array_length(section_ids))::int as sections,
    count(*) filter (where has_quiz)::int as quizzes, count(*)::int as modules,
    bool_or(has_quiz) as "hasQuiz"
  from progress.course_modules where status = 'published' group by course_id, preview`;

@Injectable()
export class WorkLeftRepository {
  constructor(private readonly db: Database) {}

  /** In these courses, and in any that the learner has begun. */
  countForLearner(learnerId: string, courseIds: string[]): Promise<WorkCount[]> {
    return this.db.query<WorkCount>(LEFT_TO_LEARNER, [learnerId, courseIds]);
  }

  countAll(): Promise<WorkCount[]> {
    return this.db.query<WorkCount>(IN_ALL_COURSES);
  }
}
