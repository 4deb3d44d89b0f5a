import { migration } from '@academy/platform';

export const addHomePages = migration(
  'AddHomePages1798600000023',
  () => 'alter table admin.webhooks add column home_page text',
);
