import { Module } from '@nestjs/common';
import { AnalyticsModule } from './analytics/analytics.module';
import { ApiKeysModule } from './api-keys/api-keys.module';
import { AuditModule } from './audit/audit.module';
import { BackupsModule } from './backups/backups.module';
import { FeedModule } from './feed/feed.module';
import { RecoveryModule } from './recovery/recovery.module';
import { TimelineModule } from './timeline/timeline.module';
import { WebhooksModule } from './webhooks/webhooks.module';

@Module({
  imports: [
    AnalyticsModule,
    ApiKeysModule,
    AuditModule,
    BackupsModule,
    FeedModule,
    RecoveryModule,
    TimelineModule,
    WebhooksModule,
  ],
})
export class AdminModule {}
