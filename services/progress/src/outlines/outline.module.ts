import { CourseCopyModule } from '@academy/event-sourcing';
import { Module } from '@nestjs/common';
import { CourseModuleProjection } from './course-module.projection';
import { CourseModuleRepository } from './course-module.repository';
import { CourseService } from './course.service';
import { OutlineProjection } from './outline.projection';
import { OutlineRepository } from './outline.repository';
import { OutlineService } from './outline.service';

@Module({
  imports: [CourseCopyModule],
  providers: [
    CourseService,
    OutlineService,
    CourseModuleRepository,
    OutlineRepository,
    CourseModuleProjection,
    OutlineProjection,
  ],
  exports: [CourseModuleRepository, CourseService, OutlineService],
})
export class OutlineModule {}
