import { ActionRecorder } from '../../audit/audit.middleware';
import { AdminAnalyticsController } from '../../reports/admin-analytics.controller';
import { AdminAuditController } from '../../audit/admin-audit.controller';
import { AdminBackupsController } from '../../system/admin-backups.controller';
import { AdminMentorController } from '../../mentor/admin-mentor.controller';
import { AdminSystemController } from '../../system/admin-system.controller';

export const reports = {
  controllers: [
    AdminAnalyticsController,
    AdminAuditController,
    AdminBackupsController,
    AdminMentorController,
    AdminSystemController,
  ],
  providers: [ActionRecorder],
};
