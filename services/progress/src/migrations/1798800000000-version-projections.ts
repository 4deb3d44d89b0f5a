import { createProjectionVersions } from '@academy/event-sourcing';

export const versionProjections = createProjectionVersions([
  'assessments',
  'cards',
  'certificates',
  'daily_time',
  'deleted_modules',
  'erased',
  'latest_attempts',
  'ledger',
  'module_progress',
  'outlines',
  'pursuit_definitions',
  'pursuits',
  'revocations',
  'streak_days',
  'study_spans',
]);
