import { Module } from '@nestjs/common';
import { CategoryModule } from '../categories/category.module';
import { CourseModule } from '../courses/course.module';
import { FileModule } from '../files/file.module';
import { ModulesModule } from '../modules/modules.module';
import { ResourceModule } from '../resources/resource.module';
import { EmptyingService } from './emptying.service';

@Module({
  imports: [CategoryModule, CourseModule, FileModule, ModulesModule, ResourceModule],
  providers: [EmptyingService],
  exports: [EmptyingService],
})
export class EmptyingModule {}
