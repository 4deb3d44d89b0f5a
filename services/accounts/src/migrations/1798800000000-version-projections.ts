import { createProjectionVersions } from '@academy/event-sourcing';

export const versionProjections = createProjectionVersions([
  'brand',
  'course_names',
  'enrolments',
  'last_chats',
  'last_study',
  'standings',
]);
