import { createEventLog, createJournal } from '@academy/event-sourcing';
import {
  createIdempotencyKeys,
  createJobs,
  indexJobOrder,
  keepFailedJobs,
} from '@academy/platform';
import { createReports } from './1798185600025-create-reports';
import { addIntegrations } from './1798185600030-add-integrations';
import { addCohorts } from './1798185600040-add-cohorts';
import { addJournalAndBackups } from './1798600000014-add-journal-and-backups';
import { addHomePages } from './1798600000023-add-home-pages';
import { versionWebhooks } from './1798600000030-version-webhooks';
import { addWebhookContentType } from './1798700000060-add-webhook-content-type';
import { addDisputedAmount } from './1798700000071-add-disputed-amount';
import { versionProjections } from './1798800000000-version-projections';
import { addAuditedCourses } from './1798900000802-add-audited-courses';
import { integrateByCourse } from './1798900000900-integrate-by-course';
import { reportByCourse } from './1798900000901-report-by-course';

export const migrations = [
  createEventLog,
  createJobs,
  keepFailedJobs,
  createReports,
  addIntegrations,
  addCohorts,
  addHomePages,
  addDisputedAmount,
  createIdempotencyKeys,
  createJournal,
  addJournalAndBackups,
  versionWebhooks,
  addWebhookContentType,
  indexJobOrder,
  versionProjections,
  addAuditedCourses,
  integrateByCourse,
  reportByCourse,
];
