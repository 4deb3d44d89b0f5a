import { createProjectionVersions } from '@academy/event-sourcing';

export const versionProjections = createProjectionVersions([
  'access',
  'coupons',
  'erased',
  'orders',
  'team_managers',
]);
