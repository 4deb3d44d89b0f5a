import { Module } from '@nestjs/common';
import { AccessModule } from '../access/access.module';
import { CourseModule } from '../course/course.module';
import { FilesModule } from '../files/files.module';
import { ListingsModule } from '../listings/listings.module';
import { SignInModule } from '../sign-in/sign-in.module';
import { AdminResourcesController } from './admin-resources.controller';
import { ResourceEditingService } from './resource-editing.service';
import { ResourcesController } from './resources.controller';
import { ResourcesService } from './resources.service';
import { TemplatesController } from './templates.controller';
import { VisibleCourseService } from './visible-course.service';

@Module({
  imports: [AccessModule, CourseModule, FilesModule, ListingsModule, SignInModule],
  controllers: [ResourcesController, TemplatesController, AdminResourcesController],
  providers: [ResourceEditingService, ResourcesService, VisibleCourseService],
  exports: [ResourceEditingService, ResourcesService, VisibleCourseService],
})
export class ResourcesModule {}
