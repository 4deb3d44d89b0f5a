import { Module } from '@nestjs/common';
import { CourseModule } from '../course/course.module';
import { AssessmentController } from './assessment.controller';

@Module({
  imports: [CourseModule],
  controllers: [AssessmentController],
})
export class AssessmentModule {}
