import { Module } from '@nestjs/common';
import { LastStudyProjection } from './last-study.projection';
import { LastStudyRepository } from './last-study.repository';
import { ReminderJob } from './reminder.job';
import { ReminderRecovery } from './reminder.recovery';
import { StudyPlanController } from './study-plan.controller';
import { StudyPlanExporter } from './study-plan.exporter';
import { StudyPlanRepository } from './study-plan.repository';
import { StudyPlanService } from './study-plan.service';

@Module({
  controllers: [StudyPlanController],
  providers: [
    LastStudyProjection,
    LastStudyRepository,
    ReminderJob,
    ReminderRecovery,
    StudyPlanExporter,
    StudyPlanRepository,
    StudyPlanService,
  ],
  exports: [ReminderRecovery],
})
export class StudyPlanModule {}
