import { Module } from '@nestjs/common';
import { CourseModule } from '../courses/course.module';
import { EmptyingModule } from '../empty-start/emptying.module';
import { FileModule } from '../files/file.module';
import { ModulesModule } from '../modules/modules.module';
import { ResourceModule } from '../resources/resource.module';
import { CourseLoaderService } from './course-loader.service';
import { EmptyStartController } from './empty-start.controller';
import { EmptyStartReaction } from './empty-start.reaction';

@Module({
  imports: [CourseModule, EmptyingModule, FileModule, ModulesModule, ResourceModule],
  controllers: [EmptyStartController],
  providers: [CourseLoaderService, EmptyStartReaction],
})
export class CourseFilesModule {}
