import { Module } from '@nestjs/common';
import { CourseIndexService } from './course-index.service';
import { SourceProjection } from './source.projection';
import { SourceRepository } from './source.repository';

@Module({
  providers: [CourseIndexService, SourceProjection, SourceRepository],
  exports: [CourseIndexService],
})
export class CourseModule {}
