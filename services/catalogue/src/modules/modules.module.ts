import { Module } from '@nestjs/common';
import { CourseModule } from '../courses/course.module';
import { FileModule } from '../files/file.module';
import { ResourceModule } from '../resources/resource.module';
import { AdminModuleController } from './admin-module.controller';
import { ModuleController } from './module.controller';
import { ModuleProjection } from './module.projection';
import { ModuleRepository } from './module.repository';
import { ModuleService } from './module.service';

@Module({
  imports: [CourseModule, FileModule, ResourceModule],
  controllers: [ModuleController, AdminModuleController],
  providers: [ModuleService, ModuleRepository, ModuleProjection],
  exports: [ModuleService],
})
export class ModulesModule {}
