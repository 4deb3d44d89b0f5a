import { Module } from '@nestjs/common';
import { CourseModule } from '../course/course.module';
import { AdminSubmissionsController } from './admin-submissions.controller';
import { AttachmentsService } from './attachments.service';
import { ModelPracticeController } from './model-practice.controller';
import { WorkController } from './work.controller';

@Module({
  imports: [CourseModule],
  controllers: [WorkController, ModelPracticeController, AdminSubmissionsController],
  providers: [AttachmentsService],
})
export class ExercisesModule {}
