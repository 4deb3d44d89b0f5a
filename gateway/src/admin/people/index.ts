import { AdminAccessController } from './access.controller';
import { AdminOutcomesController } from './outcomes.controller';
import { PrivacyController } from './privacy.controller';
import { AdminUserListController } from './user-list.controller';
import { AdminUsersController } from './users.controller';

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
