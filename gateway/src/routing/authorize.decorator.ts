import type { Permission } from '@academy/contracts';
import { declareRoute } from './route-declaration';

/**
 * Says who may call a route. The gateway does not start while a route lacks it.
 *
 * Only a `per-course` route lets in an instructor, who holds the permission in some courses. Such a
 * route must keep them to those, with `requirePermissionIn` or `listPermittedCourses`.
 */
export const Authorize = (permission: Permission, scope?: 'per-course') =>
  declareRoute({ permission, perCourse: scope === 'per-course' });
