import { Module } from '@nestjs/common';
import { AccessModule } from '../access/access.module';
import { CourseModule } from '../course/course.module';
import { FilesModule } from '../files/files.module';
import { AdminResourcesController } from './admin-resources.controller';
import { ResourcesController } from './resources.controller';
import { ResourcesService } from './resources.service';
import { TemplatesController } from './templates.controller';

@Module({
  imports: [AccessModule, CourseModule, FilesModule],
  controllers: [ResourcesController, TemplatesController, AdminResourcesController],
  providers: [ResourcesService],
  exports: [ResourcesService],
})
export class ResourcesModule {}
