import { ActionRecorder } from './action-recorder';
import { AdminAnalyticsController } from './analytics.controller';
import { AdminAuditController } from './audit.controller';
import { AdminBackupsController } from './backups.controller';
import { AdminMentorController } from './mentor.controller';
import { AdminSystemController } from './system.controller';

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
