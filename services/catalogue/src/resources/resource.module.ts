import { CourseCopyModule } from '@academy/event-sourcing';
import { Module } from '@nestjs/common';
import { FileModule } from '../files/file.module';
import { CourseResourcesService } from './course-resources.service';
import { ResourceController } from './resource.controller';
import { ResourceProjection } from './resource.projection';
import { ResourceRepository } from './resource.repository';
import { ResourceService } from './resource.service';

@Module({
  imports: [CourseCopyModule, FileModule],
  controllers: [ResourceController],
  providers: [CourseResourcesService, ResourceService, ResourceRepository, ResourceProjection],
  exports: [CourseResourcesService, ResourceService],
})
export class ResourceModule {}
