import { ADMIN_PERMISSIONS, isScope } from '@academy/contracts';
import { hasPermission } from './role-permissions';

const heldBy = (role) =>
  ADMIN_PERMISSIONS.filter((each) => hasPermission({ role, staffRoles: [] }, each));

it('gives an admin every admin permission, and a learner none', () => {
  expect(heldBy('admin')).toEqual(ADMIN_PERMISSIONS);
  expect(heldBy('learner')).toEqual([]);
});

it('has no admin permission with the name of a scope, which would open its routes to keys', () => {
  expect(ADMIN_PERMISSIONS.filter(isScope)).toEqual([]);
});
