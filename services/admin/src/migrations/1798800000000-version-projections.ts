import { createProjectionVersions } from '@academy/event-sourcing';

export const versionProjections = createProjectionVersions([
  'actions',
  'attempts',
  'learners',
  'orders',
  'starts',
  'timeline',
  'titles',
  'visits',
]);
