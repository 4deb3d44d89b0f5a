import { IsString } from 'class-validator';
import type { Account } from '../accounts/account.contract';
import type { Call } from '../call';
import type { CourseRef } from '../catalogue/course-id';
import { Paging } from '../common/paging.input';
import { Length } from '../input';
import type { StoredCertificate } from './certificate.contract';
import type { ModuleProgress, ModuleProgressSummary } from './learning.contract';

/** `GET /api/admin/courses/{id}/learners` and `GET /api/admin/courses/{id}/learners.csv`. */
export class CourseLearnerFilter extends Paging {
  @IsString()
  @Length(0, 254)
  search = '';
}

/** A learner as an instructor sees them: who they are, and their work in this one course. */
export interface CourseLearner extends Pick<Account, 'id' | 'firstName' | 'lastName' | 'email'> {
  /** The average over the course's published modules. */
  percent: number;
  completedModules: number;
  totalModules: number;
  lastStudiedAt: string | null;
  certificate: { id: string; day: string; revoked: boolean } | null;
}

/** `GET /api/admin/courses/{id}/learners/{userId}`. */
export interface CourseLearnerDetails extends CourseLearner {
  modules: ModuleProgressSummary[];
}

/** An item of `GET /api/admin/users/{id}/course-progress`: a course that they have begun. */
export interface CourseProgressSummary extends CourseRef {
  title: string;
  modules: ModuleProgressSummary[];
}

/** What some learners have done in one course. */
export interface CourseRecords {
  work: (ModuleProgress & { learnerId: string })[];
  certificates: StoredCertificate[];
}

declare module '../call' {
  interface Calls {
    /** The ids of those who have worked on any of these modules. */
    'progress.list-starters': Call<{ moduleIds: string[] }, string[]>;
    'progress.course-records': Call<
      CourseRef & { moduleIds: string[]; learnerIds: string[] },
      CourseRecords
    >;
  }
}
