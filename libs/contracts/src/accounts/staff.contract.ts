import { IsBoolean, IsIn } from 'class-validator';
import type { Call } from '../call';
import { MAIN_COURSE_ID } from '../catalogue/course-id';
import type { DomainEvent } from '../event';
import { IsSlug } from '../input';
import { EmailAddress, type Account, type UserRef } from './account.contract';

/** The staff roles that hold for the whole academy. An instructor's role is held for one course. */
export const STAFF_ROLES = ['support', 'finance'] as const;
export type StaffRole = (typeof STAFF_ROLES)[number];

export const ASSIGNABLE_ROLES = ['instructor', ...STAFF_ROLES] as const;
export type AssignableRole = (typeof ASSIGNABLE_ROLES)[number];

/** What a learner may do in the back office. An admin needs none of it. */
export interface StaffRights {
  staffRoles: StaffRole[];
  /** The courses of which they are an instructor. */
  taughtCourseIds: string[];
}

/** One role that a member of staff holds. */
export type RoleAssignment =
  { role: StaffRole; courseId: null } | { role: 'instructor'; courseId: string };

/** `PUT /api/admin/courses/{id}/staff/{userId}`. */
export class CourseStaffInput {
  @IsIn(['instructor'])
  role!: 'instructor';
}

/** `POST /api/admin/staff/{role}`. */
export class StaffInvitation extends EmailAddress {
  /** The course of an instructor. The main course, if it is left out. */
  @IsSlug()
  courseId: string = MAIN_COURSE_ID;

  /** Accepts an account that someone signs in to without having shown that the address is theirs. */
  @IsBoolean()
  allowUnverified = false;
}

export type StaffEvent =
  | DomainEvent<'academy.accounts.staff-role-given.v1', UserRef & RoleAssignment>
  | DomainEvent<'academy.accounts.staff-role-removed.v1', UserRef & RoleAssignment>;

declare module '../call' {
  interface Calls {
    /** The admins and the staff, or only the instructors of a course, by name. */
    'accounts.list-staff': Call<{ courseId?: string }, Account[]>;
    'accounts.give-staff-role': Call<UserRef & RoleAssignment, null>;
    'accounts.remove-staff-role': Call<UserRef & RoleAssignment, null>;
    /** Makes the account if need be, and mails its owner. `roleName` is the mail's word for the role. */
    'accounts.invite-staff': Call<
      Omit<StaffInvitation, 'courseId'> & RoleAssignment & { roleName: string },
      Account
    >;
  }
}

declare module '../event' {
  interface Events {
    staff: StaffEvent;
  }
}
