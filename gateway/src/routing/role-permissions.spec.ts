import { ADMIN_PERMISSIONS, isScope, STAFF_ROLES } from '@academy/contracts';
import { hasPermission, listPermissions } from './role-permissions';

const heldBy = (role) =>
  ADMIN_PERMISSIONS.filter((each) => hasPermission({ role, staffRoles: [] }, each));

it('gives an admin every admin permission, and a learner none', () => {
  expect(heldBy('admin')).toEqual(ADMIN_PERMISSIONS);
  expect(heldBy('learner')).toEqual([]);
});

it('has no admin permission with the name of a scope, which would open its routes to keys', () => {
  expect(ADMIN_PERMISSIONS.filter(isScope)).toEqual([]);
});

it('gives no staff role a permission by which it could gain others', () => {
  const everyRole = { role: 'learner', staffRoles: STAFF_ROLES, taughtCourseIds: ['main'] };
  const { permissions, coursePermissions } = listPermissions(everyRole);
  const leadsToMore = /^(roles|security|api-keys|webhooks|system):|^users:(write|import|export)$/;
  expect([...permissions, ...coursePermissions].filter((each) => leadsToMore.test(each))).toEqual(
    [],
  );
});
