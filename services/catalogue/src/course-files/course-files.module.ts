import { Module } from '@nestjs/common';
import { FileModule } from '../files/file.module';
import { ModulesModule } from '../modules/modules.module';
import { ResourceModule } from '../resources/resource.module';
import { CourseLoaderService } from './course-loader.service';

@Module({
  imports: [FileModule, ModulesModule, ResourceModule],
  providers: [CourseLoaderService],
})
export class CourseFilesModule {}
