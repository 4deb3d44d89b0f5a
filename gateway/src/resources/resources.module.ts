import { Module } from '@nestjs/common';
import { AccessModule } from '../access/access.module';
import { CourseModule } from '../course/course.module';
import { FilesModule } from '../files/files.module';
import { ListingsModule } from '../listings/listings.module';
import { AdminResourcesController } from './admin-resources.controller';
import { ResourceEditingService } from './resource-editing.service';
import { ResourcesController } from './resources.controller';
import { ResourcesService } from './resources.service';
import { TemplatesController } from './templates.controller';

@Module({
  imports: [AccessModule, CourseModule, FilesModule, ListingsModule],
  controllers: [ResourcesController, TemplatesController, AdminResourcesController],
  providers: [ResourceEditingService, ResourcesService],
  exports: [ListingsModule, ResourceEditingService, ResourcesService],
})
export class ResourcesModule {}
