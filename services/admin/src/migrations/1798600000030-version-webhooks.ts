import { migration } from '@academy/platform';

export const versionWebhooks = migration(
  'VersionWebhooks1798600000030',
  () => 'alter table admin.webhooks add column version integer not null default 1',
);
