import { AdminAccessController } from '../../access/admin-access.controller';
import { AdminOutcomesController } from '../../certificates/admin-certificates.controller';
import { PrivacyController } from '../../privacy/privacy.controller';
import { AdminUserListController } from '../../users/admin-user-list.controller';
import { AdminUsersController } from '../../users/admin-users.controller';

export const people = {
  controllers: [
    AdminUserListController,
    AdminUsersController,
    AdminAccessController,
    AdminOutcomesController,
    PrivacyController,
  ],
  providers: [],
};
