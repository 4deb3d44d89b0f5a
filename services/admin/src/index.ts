import { createEventLog, createJournal, type Service } from '@academy/event-sourcing';
import {
  createIdempotencyKeys,
  createJobs,
  indexJobOrder,
  keepFailedJobs,
} from '@academy/platform';
import { activity } from './analytics/activity.projection';
import { AnalyticsController } from './analytics/analytics.controller';
import { learners } from './analytics/cohort.projection';
import { questions } from './analytics/question.projection';
import { revenue } from './analytics/revenue.projection';
import { sections } from './analytics/drop-off.projection';
import { AuditController } from './audit/audit.controller';
import { auditTrail } from './audit/audit.projection';
import { BackupStateRepository } from './backups/backup-state.repository';
import { BackupsController } from './backups/backup.controller';
import { Cursors } from './feed/cursor.service';
import { Feed } from './feed/feed.service';
import { FeedController } from './feed/feed.controller';
import { FeedReaction } from './feed/feed.reaction';
import { forgetTopics, PublicTopic } from './feed/public-topic.worker';
import { titles } from './feed/title.projection';
import { ApiKeyRepository } from './api-keys/api-key.repository';
import { ApiKeysController } from './api-keys/api-key.controller';
import { createReports } from './migrations/1798185600025-create-reports';
import { versionProjections } from './migrations/1798800000000-version-projections';
import { addIntegrations } from './migrations/1798185600030-add-integrations';
import { addCohorts } from './migrations/1798185600040-add-cohorts';
import { addJournalAndBackups } from './migrations/1798600000014-add-journal-and-backups';
import { versionWebhooks } from './migrations/1798600000030-version-webhooks';
import { addWebhookContentType } from './migrations/1798700000060-add-webhook-content-type';
import { AdminRecovery } from './recovery/admin.recovery';
import { addDisputedAmount } from './migrations/1798700000071-add-disputed-amount';
import { addHomePages } from './migrations/1798600000023-add-home-pages';
import { TimelineController } from './timeline/timeline.controller';
import { timeline } from './timeline/timeline.projection';
import { DeliveriesController } from './webhooks/delivery.controller';
import { webhookProviders } from './webhooks/providers';
import { WebhooksController } from './webhooks/webhook.controller';

/**
 * Reports and integrations, from other services' events alone. Those are in order only within one
 * key of one service, so every report comes out the same however the rest are interleaved.
 */
export const admin: Service = {
  name: 'admin',
  migrations: [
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
  ],
  controllers: [
    ...[AnalyticsController, AuditController, TimelineController, BackupsController],
    ...[FeedController, ApiKeysController, WebhooksController, DeliveriesController],
  ],
  providers: [
    Feed,
    Cursors,
    PublicTopic,
    ApiKeyRepository,
    BackupStateRepository,
    AdminRecovery,
    ...webhookProviders,
  ],
  projections: [learners, activity, sections, questions, revenue, auditTrail, timeline, titles],
  reactions: [FeedReaction],
  lingerMs: 200,
  afterRestore: forgetTopics,
  recovery: AdminRecovery,
};
