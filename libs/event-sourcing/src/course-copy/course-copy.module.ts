import { Module } from '@nestjs/common';
import { CourseCopyProjection } from './course-copy.projection';
import { CourseCopyRepository } from './course-copy.repository';

/** For each service that needs to know the courses. It also needs the `createCourseCopy` migration. */
@Module({
  providers: [CourseCopyRepository, CourseCopyProjection],
  exports: [CourseCopyRepository],
})
export class CourseCopyModule {}
