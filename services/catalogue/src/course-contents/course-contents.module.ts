import { Module } from '@nestjs/common';
import { CourseModule } from '../courses/course.module';
import { FileModule } from '../files/file.module';
import { ModulesModule } from '../modules/modules.module';
import { ResourceModule } from '../resources/resource.module';
import { CourseContentsController } from './course-contents.controller';
import { CourseContentsService } from './course-contents.service';

@Module({
  imports: [CourseModule, FileModule, ModulesModule, ResourceModule],
  controllers: [CourseContentsController],
  providers: [CourseContentsService],
})
export class CourseContentsModule {}
