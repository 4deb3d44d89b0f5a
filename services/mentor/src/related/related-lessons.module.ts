import { Module } from '@nestjs/common';
import { CourseModule } from '../course/course.module';
import { RelatedLessonsController } from './related-lessons.controller';
import { RelatedLessonsService } from './related-lessons.service';

@Module({
  imports: [CourseModule],
  controllers: [RelatedLessonsController],
  providers: [RelatedLessonsService],
})
export class RelatedLessonsModule {}
