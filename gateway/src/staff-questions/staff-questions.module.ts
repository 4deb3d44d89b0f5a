import { Module } from '@nestjs/common';
import { CatalogueModule } from '../catalogue/catalogue.module';
import { CourseModule } from '../course/course.module';
import { AdminSavedAnswersController } from './admin-saved-answers.controller';
import { AdminStaffQuestionsController } from './admin-staff-questions.controller';
import { StaffQuestionsController } from './staff-questions.controller';

@Module({
  imports: [CatalogueModule, CourseModule],
  controllers: [
    StaffQuestionsController,
    AdminStaffQuestionsController,
    AdminSavedAnswersController,
  ],
})
export class StaffQuestionsModule {}
