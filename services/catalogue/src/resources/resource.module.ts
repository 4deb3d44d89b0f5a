import { CourseCopyModule } from '@academy/event-sourcing';
import { Module } from '@nestjs/common';
import { CourseModule } from '../courses/course.module';
import { FileModule } from '../files/file.module';
import { CourseResourcesService } from './course-resources.service';
import { ResourceEditingService } from './resource-editing.service';
import { ResourceController } from './resource.controller';
import { ResourceProjection } from './resource.projection';
import { ResourceRepository } from './resource.repository';
import { ResourceService } from './resource.service';

@Module({
  imports: [CourseCopyModule, CourseModule, FileModule],
  controllers: [ResourceController],
  providers: [
    CourseResourcesService,
    ResourceEditingService,
    ResourceService,
    ResourceRepository,
    ResourceProjection,
  ],
  exports: [CourseResourcesService, ResourceService],
})
export class ResourceModule {}
