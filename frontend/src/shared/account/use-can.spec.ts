import { ALL_COURSES } from '@academy/contracts/course-id';
import { aUser } from '../../testing/fixtures';
import { can } from './use-can';

const user = aUser({
  permissions: ['users:read'],
  coursePermissions: ['modules:write'],
  taughtCourseIds: ['rye'],
});

it.each([
  ['users:read', undefined, true],
  ['users:read', ALL_COURSES, true],
  ['modules:write', undefined, true],
  ['modules:write', 'rye', true],
  ['modules:write', 'main', false],
  ['modules:write', ALL_COURSES, false],
  ['orders:read', undefined, false],
])('answers for %s in the course %s with %s', (permission, courseId, expected) => {
  expect(can(user, permission, courseId)).toBe(expected);
});
