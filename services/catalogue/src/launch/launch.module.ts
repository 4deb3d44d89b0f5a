import { Module } from '@nestjs/common';
import { CourseModule } from '../courses/course.module';
import { EmptyingModule } from '../empty-start/emptying.module';
import { ModulesModule } from '../modules/modules.module';
import { ResourceModule } from '../resources/resource.module';
import { LaunchController } from './launch.controller';
import { LaunchService } from './launch.service';

@Module({
  imports: [CourseModule, EmptyingModule, ModulesModule, ResourceModule],
  controllers: [LaunchController],
  providers: [LaunchService],
})
export class LaunchModule {}
