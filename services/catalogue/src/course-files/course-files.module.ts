import { Module } from '@nestjs/common';
import { CourseModule } from '../courses/course.module';
import { FileModule } from '../files/file.module';
import { ModulesModule } from '../modules/modules.module';
import { ResourceModule } from '../resources/resource.module';
import { CourseLoaderService } from './course-loader.service';

@Module({
  imports: [CourseModule, FileModule, ModulesModule, ResourceModule],
  providers: [CourseLoaderService],
})
export class CourseFilesModule {}
