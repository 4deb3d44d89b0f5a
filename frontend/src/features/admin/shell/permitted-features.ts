import type { User } from '@academy/api-types';
import { ALL_COURSES } from '@academy/contracts/course-id';
import { can } from '../../../shared/account/use-can';
import * as features from '../admin-features';
import type { AdminFeature, Restricted } from './admin-feature';

export const FEATURES: AdminFeature[] = Object.values(features);

/** Without `courseId`, any one course is enough. */
export function isPermitted(user: User, { permission }: Restricted, courseId?: string): boolean {
  if (permission === undefined) return true;
  if (typeof permission === 'string') return can(user, permission, courseId);
  return can(user, permission.inAllCourses, ALL_COURSES);
}

export const listPermittedFeatures = (user: User) =>
  FEATURES.filter((feature) => isPermitted(user, feature));
