import { Module } from '@nestjs/common';
import { CourseModule } from '../course/course.module';
import { ProgressController } from './progress.controller';

@Module({
  imports: [CourseModule],
  controllers: [ProgressController],
})
export class ProgressModule {}
