import { Module } from '@nestjs/common';
import { CourseModule } from '../courses/course.module';
import { ModulesModule } from '../modules/modules.module';
import { CourseContentsController } from './course-contents.controller';
import { CourseContentsService } from './course-contents.service';

@Module({
  imports: [CourseModule, ModulesModule],
  controllers: [CourseContentsController],
  providers: [CourseContentsService],
})
export class CourseContentsModule {}
