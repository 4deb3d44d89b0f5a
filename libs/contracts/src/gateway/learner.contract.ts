import { IsOptional } from 'class-validator';
import { EmailAddress, type Account } from '../accounts/account.contract';
import { CourseFilter } from '../catalogue/course.input';
import { EmptyToNull, IsInstant, IsOptionalNotNull, IsSlug } from '../input';
import type { ModuleProgressSummary } from '../progress/learning.contract';

/** `GET /api/v1/learners`. */
export class LearnerSearch extends EmailAddress {
  /** The course that `hasAccess` is about. */
  @IsOptionalNotNull()
  @IsSlug()
  courseId?: string;
}

/** `PUT /api/v1/learners/{id}/access`. It gives the main course, if neither this nor the query names one. */
export class LearnerGrant extends CourseFilter {
  /** Without one, the grant lasts until it is ended. */
  @IsOptional()
  @EmptyToNull()
  @IsInstant()
  endsAt?: string | null;
}

export interface HeldCourse {
  id: string;
  title: string;
  /** When the last of their entitlements to it ends, or null if one has no end. */
  endsAt: string | null;
}

/** A user as another system sees them. */
export interface Learner extends Pick<
  Account,
  'id' | 'email' | 'emailVerified' | 'firstName' | 'lastName' | 'timeZone' | 'createdAt'
> {
  /** To the course that was named, or else the main one. For a key that lacks that, to any of its own. */
  hasAccess: boolean;
  /** Those of the key's courses to which they have a live entitlement. */
  courses: HeldCourse[];
}

/** What a write answers. It has nothing personal, which takes a scope of its own. */
export type LearnerAccess = Pick<Learner, 'id' | 'hasAccess'>;

export interface LearnerProgress {
  courseId: string;
  /** One for each published module, in the course's order. */
  modules: ModuleProgressSummary[];
  /** This and the level span all courses. */
  xp: number;
  level: number;
  certificate: { id: string; url: string; issuedAt: string; revoked: boolean } | null;
}
