/** The staff roles that hold for the whole academy. An instructor's role is held for one course. */
export const STAFF_ROLES = ['support', 'finance'] as const;
export type StaffRole = (typeof STAFF_ROLES)[number];

/** What a learner may do in the back office. An admin needs none of it. */
export interface StaffRights {
  staffRoles: StaffRole[];
  /** The courses of which they are an instructor. */
  taughtCourseIds: string[];
}
