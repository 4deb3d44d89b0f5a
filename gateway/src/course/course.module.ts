import { Module } from '@nestjs/common';
import { AccessModule } from '../access/access.module';
import { FilesModule } from '../files/files.module';
import { AdminCategoriesController } from './admin-categories.controller';
import { AdminModulesController } from './admin-modules.controller';
import { AdminVersionsController } from './admin-versions.controller';
import { CourseService } from './course.service';
import { ModulesController } from './modules.controller';

@Module({
  imports: [AccessModule, FilesModule],
  controllers: [
    ModulesController,
    AdminCategoriesController,
    AdminModulesController,
    AdminVersionsController,
  ],
  providers: [CourseService],
  exports: [CourseService],
})
export class CourseModule {}
